# Toolkit releases, oldest first.
#   linux, windows   the driver paired with it, or only its branch. A hard minimum up to 10.2; from
#                    11.0, what it takes to compile this toolkit's PTX
#   ptx              its PTX version, where that is not (major - 4).minor
_cuda_arch_table(
  toolkits
  [[
toolkit | linux     | windows | ptx
1.0     |           |         | 1.0
1.1     |           |         | 1.1
2.0     |           |         | 1.2
2.1     |           |         | 1.3
2.2     |           |         | 1.4
2.3     |           |         | 1.4
3.0     |           |         | 2.0
3.1     |           |         | 2.1
3.2     |           |         | 2.2
4.0     |           |         | 2.3
4.1     |           |         | 3.0
4.2     |           |         | 3.0
5.0     |           |         | 3.1
5.5     |           |         | 3.2
6.0     |           |         | 4.0
6.5     |           |         | 4.1
7.0     | 346.46    | 347.62  | 4.2
7.5     | 352.31    | 353.66  | 4.3
8.0     | 367.48    | 369.30  | 5.0
9.0     | 384.81    | 385.54  | 6.0
9.1     | 390.46    | 391.29  | 6.1
9.2     | 396.26    | 397.44  | 6.2
10.0    | 410.48    | 411.31  | 6.3
10.1    | 418.39    | 418.96  | 6.4
10.2    | 440.33    | 441.22  | 6.5
11.0    | 450.51.05 | 451.48  |
11.1    | 455.23    | 456.38  |
11.2    | 460.27.03 | 460.82  |
11.3    | 465.19.01 | 465.89  |
11.4    | 470.42.01 | 471.11  |
11.5    | 495.29.05 | 496.04  |
11.6    | 510.39.01 | 511.23  |
11.7    | 515.43.04 | 516.01  |
11.8    | 520.61.05 | 520.06  |
12.0    | 525.60.13 | 527.41  |
12.1    | 530.30.02 | 531.14  |
12.2    | 535.54.03 | 536.25  |
12.3    | 545.23.06 | 545.84  |
12.4    | 550.54.14 | 551.61  |
12.5    | 555.42.02 | 555.85  |
12.6    | 560.28.03 | 560.76  | 8.5
12.8    | 570.26    | 570.65  | 8.7
12.9    | 575.51.03 | 576.02  | 8.8
13.0    | 580.65.06 | 580     |
13.1    | 590.44.01 | 590     |
13.2    | 595.45.04 | 595     |
13.3    | 610.43.02 | 610     |
13.4    | 615       | 615     |
13.5    | 620       | 620     |
]]
)

# The oldest driver that runs machine code from every toolkit of a major version.
_cuda_arch_table(
  driver_floors
  [[
major | linux     | windows
11    | 450.80.02 | 452.39
12    | 525.60.13 | 527.41
13    | 580.65.06 | 580
]]
)

# Functions that a newer glibc declares, and that clash unless the toolkit's header agrees.
_cuda_arch_table(
  libc_clashes
  [[
function | glibc | fixed_in
cospi    | 2.41  | 13.0
rsqrt    | 2.42  | 13.2
]]
)
