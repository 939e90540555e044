# Compute capabilities. These rows explain and advise: what can be built is asked of the compiler.
#   first, last   the toolkits that can target it; no last means that the newest still can
#   last_driver   the last driver branch that supports it
#   kind          tegra: shares no machine code with its neighbours, and needs an Arm CPU
#                 tuned: `portable` builds it although older machine code would run
#   alias         the target that stands for it in a toolkit without its own
#   shares_from   the driver's CUDA version from which a Tegra runs its neighbours' machine code
_cuda_arch_table(
  capabilities
  [[
capability | generation | first | last | last_driver | kind  | alias | shares_from
10         | tesla      | 1.0   | 6.5  | 340         |       |       |
11         | tesla      | 1.0   | 6.5  | 340         |       |       |
12         | tesla      | 2.0   | 6.5  | 340         |       |       |
13         | tesla      | 2.0   | 6.5  | 340         |       |       |
20         | fermi      | 3.0   | 8.0  | 390         |       |       |
21         | fermi      | 3.2   | 8.0  | 390         |       | 20    |
30         | kepler     | 4.2   | 10.2 | 470         |       |       |
32         | kepler     | 6.0   | 10.2 |             | tegra |       |
35         | kepler     | 5.0   | 11.8 | 470         |       |       |
37         | kepler     | 6.5   | 11.8 | 470         |       |       |
50         | maxwell    | 6.0   | 12.9 | 580         |       |       |
52         | maxwell    | 6.5   | 12.9 | 580         |       |       |
53         | maxwell    | 7.0   | 12.9 |             | tegra |       |
60         | pascal     | 8.0   | 12.9 | 580         |       |       |
61         | pascal     | 8.0   | 12.9 | 580         |       |       |
62         | pascal     | 8.0   | 12.9 |             | tegra |       |
70         | volta      | 9.0   | 12.9 | 580         |       |       |
72         | volta      | 9.1   | 12.9 |             | tegra |       |
75         | turing     | 10.0  |      |             |       |       |
80         | ampere     | 11.0  |      |             |       |       |
86         | ampere     | 11.1  |      |             | tuned |       |
87         | ampere     | 11.4  |      |             | tegra |       | 13.2
88         | ampere     | 13.0  |      |             | tegra |       |
89         | ada        | 11.8  |      |             |       |       |
90         | hopper     | 11.8  |      |             |       |       |
100        | blackwell  | 12.8  |      |             |       |       |
101        | blackwell  | 12.8  | 12.9 |             | tegra | 110   |
103        | blackwell  | 12.9  |      |             |       |       |
107        | rubin      | 13.4  |      |             |       |       |
110        | blackwell  | 13.0  |      |             | tegra | 101   |
120        | blackwell  | 12.8  |      |             |       |       |
121        | blackwell  | 12.9  |      |             |       |       |
]]
)

# The lowest capability and the first toolkit with targets of each suffix.
_cuda_arch_table(
  suffixes
  [[
suffix | lowest | first
a      | 90     | 12.0
f      | 100    | 12.9
]]
)
