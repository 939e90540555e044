# Product names, for --gpu. The longest name found among the words typed wins, so "RTX 2080" also
# stands for "NVIDIA GeForce RTX 2080 Ti". A name in two rows was sold with two chips. Every name is
# that of a model: a family's prefix would sooner or later be reused.
_cuda_arch_table(
  products
  [[
capability | chip   | names
10         |        | C870, 8800 GTX
11         |        | 8800 GT, 9800 GT
12         |        | GT 220, GT 240
13         |        | C1060, GTX 280
20         |        | C2050, C2070, C2075, M2050, M2070, M2090, GTX 470, GTX 480, GTX 570, GTX 580
21         |        | GTX 460, GTX 550, GTX 560, GT 610
21         | GF117M | 810M, 820M, GT 720M
21         | GF108  | GT 730
21         | GF119  | GT 710
30         |        | K10, GTX 650, GTX 660, GTX 670, GTX 680, GTX 690, GTX 760, GTX 770
30         |        | GT 650M, GT 750M, GTX 760M, GTX 765M, GTX 770M, GTX 780M, GTX 870M, GTX 880M
30         |        | K420, K600, K2000, K4000, K4200, K5000, K1100M, K2100M, K3100M, K4100M
30         |        | GRID K1, GRID K2, GRID K340, GRID K520
30         | GK107M | 810M, 820M
30         | GK107  | GT 730
30         | GK104M | GTX 860M
32         |        | TK1
35         |        | K20, K20c, K20m, K20X, K20Xm, K40, K40c, K40m, K5200, K6000
35         |        | GTX 780, GTX TITAN, TITAN Black, TITAN Z, 920M
35         | GK208M | GT 720M
35         | GK208B | GT 710, GT 730
37         |        | K80
50         |        | GTX 745, GTX 750, GTX 850M, GTX 950M, GTX 960M, MX110, MX130
50         |        | 830M, 840M, 920MX, 930M, 930MX, 940M, 940MX, 945M
50         |        | K620, K1200, K2200, M10, M500M, M520, M600M, M620, M1000M, M1200, M2000M
50         | GM107M | GTX 860M
52         |        | GTX 950, GTX 960, GTX 970, GTX 980, GTX TITAN X, GTX 965M, GTX 970M, GTX 980M
52         |        | Tesla M4, Tesla M6, M40, M60, M2000, M4000, M5000, M6000
52         |        | M2200, M3000M, M4000M, M5000M
52         | GM200  | TITAN X
53         |        | Jetson Nano, Tegra X1, TX1
60         |        | P100, P100C, P100X, GP100
61         |        | GT 1010, GT 1030, GTX 1050, GTX 1060, GTX 1070, GTX 1080, TITAN Xp, GTX TITAN Xp
61         |        | MX150, MX230, MX250, MX330, MX350, P4, P6, P40, P102, P104, P106
61         |        | P400, P500, P520, P600, P620, P1000, P2000, P2200, P3000, P3200, P4000, P4200
61         |        | P5000, P5200, P6000
61         | GP102  | TITAN X
62         |        | TX2
70         |        | V100, V100S, V100D, V100X, V100DX, GV100, TITAN V, GTX TITAN V
72         |        | Xavier
75         |        | GTX 1630, GTX 1650, GTX 1660, RTX 2060, RTX 2070, RTX 2080, MX450, MX550
75         |        | T4, T4G, T10, T400, T500, T550, T600, T1000, T1200, T2000, TITAN RTX, GTX TITAN RTX
75         |        | Quadro RTX 3000, Quadro RTX 4000, Quadro RTX 5000, Quadro RTX 6000, RTX 8000
75         |        | GRID RTX 6000, RTX 6000P, RTX 8000P
75         | Turing | RTX 3000, RTX 4000, RTX 5000, RTX 6000
80         |        | A100, A100D, A100X, A100DX, A800, A800D, AX800, A30, A30X
86         |        | RTX 2050, RTX 3050, RTX 3060, RTX 3070, RTX 3080, RTX 3090, MX570
86         |        | A2, A10, A10G, A10M, A16, A40, RTX A400, RTX A500, A1000, A2000, A3000, A4000
86         |        | A4500, A5000, A5500, A6000
87         |        | Orin, Jetson Nano Orin
89         |        | RTX 4050, RTX 4060, RTX 4070, RTX 4080, RTX 4090, RTX 4090D
89         |        | L2, L4, L20, L40, L40S, Ada
89         | Ada    | RTX 3000, RTX 4000, RTX 5000, RTX 6000
90         |        | H100, H100L, H100XM, H200, H200X, H800, H20, GH200
100        |        | B100, B200, GB200
103        |        | B300, GB300
107        |        | VR200, Rubin
110        |        | Thor, Jetson T4000, Jetson T5000
120        |        | RTX 5050, RTX 5060, RTX 5070, RTX 5080, RTX 5090, RTX 5090D, RTX 6000D
120        |        | RTX PRO 500, RTX PRO 1000, RTX PRO 2000, RTX PRO 3000, RTX PRO 4000
120        |        | RTX PRO 4500, RTX PRO 5000, RTX PRO 6000, RTX PRO 6000D
121        |        | GB10, DGX Spark
]]
)
