# CUDA's error numbers, with the finding that each stands for. report/wording words them.
#   remedy    the kind of its remedy
#   request   the request that mends it, if one does
_cuda_arch_table(
  cuda_errors
  [[
error | finding            | remedy   | request
3     | probe-failed       | RUN      |
34    | stub-driver        | VARIABLE |
35    | driver-too-old     | INSTALL  |
36    | driver-too-old     | INSTALL  |
46    | gpu-busy           | RUN      |
98    | gpu-not-covered    | SETTING  | auto
100   | no-device          | RUN      |
101   | no-device          | VARIABLE |
102   | probe-failed       | RUN      |
200   | driver-too-old     | INSTALL  |
209   | gpu-not-covered    | SETTING  | auto
221   | ptx-too-new        | SETTING  | native
222   | ptx-too-new        | SETTING  | native
223   | jit-setting        | VARIABLE |
304   | probe-failed       | RUN      |
802   | system-not-ready   | RUN      |
803   | driver-mismatch    | RUN      |
804   | compat-unsupported | INSTALL  |
805   | probe-failed       | RUN      |
999   | probe-failed       | RUN      |
]]
)
