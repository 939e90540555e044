# Product names, for --gpu. The longest name found among the words typed wins, so "RTX 2080" also
# stands for "NVIDIA GeForce RTX 2080 Ti". A name in two rows was sold with two chips.
_cuda_arch_table(
  products
  [[
capability | chip   | names
10         |        | C870, 8800 GTX
11         |        | 8800 GT, 9800 GT
12         |        | GT 220, GT 240
13         |        | C1060, GTX 280
20         |        | C2050, C2070, C2075, GTX 480, GTX 580
21         |        | GTX 460, GTX 560
21         | GF117M | 810M, 820M, GT 720M
21         | GF108  | GT 730
30         |        | K10, GTX 680, GTX 770
30         | GK107M | 810M, 820M
30         | GK107  | GT 730
32         |        | TK1
35         |        | K20, K20c, K20m, K20X, K20Xm, K40, K40c, K40m, GTX 780, GTX TITAN
35         | GK208M | GT 720M
35         | GK208B | GT 730
37         |        | K80
50         |        | GTX 750, 830M, 840M, 940M, 940MX, K2200
52         |        | M40, M60, GTX 950, GTX 960, GTX 970, GTX 980, GTX TITAN X
53         |        | Jetson Nano, Tegra X1, TX1
60         |        | P100, GP100
61         |        | P4, P40, GT 1030, GTX 1050, GTX 1060, GTX 1070, GTX 1080, TITAN Xp
61         |        | Quadro P1000, Quadro P2000, Quadro P4000, Quadro P5000, Quadro P6000
62         |        | TX2
70         |        | V100, V100S, TITAN V, GV100
72         |        | Xavier
75         |        | T4, T400, T600, T1000, GTX 1650, GTX 1660, RTX 2060, RTX 2070, RTX 2080
75         |        | Quadro RTX, TITAN RTX
80         |        | A100, A800, A30
86         |        | A2, A10, A10G, A16, A40, A2000, A4000, A4500, A5000, A5500, A6000
86         |        | RTX 3050, RTX 3060, RTX 3070, RTX 3080, RTX 3090
87         |        | Orin
89         |        | L4, L20, L40, L40S, RTX 4050, RTX 4060, RTX 4070, RTX 4080, RTX 4090, Ada
90         |        | H100, H200, H800, H20, GH200
100        |        | B200, GB200
103        |        | B300, GB300
107        |        | VR200, Rubin
110        |        | Thor, Jetson T4000, Jetson T5000
120        |        | RTX 5050, RTX 5060, RTX 5070, RTX 5080, RTX 5090, RTX PRO
121        |        | GB10, DGX Spark
]]
)
