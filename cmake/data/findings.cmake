# Finding codes and their usual severity.
#   penalty   how much it counts against the toolkit in use when a better one is looked for
_cuda_arch_table(
  findings
  [[
code                | severity | penalty
no-driver           | note     |
no-device           | note     |
devices-hidden      | warning  |
stub-driver         | warning  |
driver-mismatch     | warning  |
compat-unsupported  | warning  |
system-not-ready    | warning  |
probe-failed        | warning  |
gpu-too-old         | warning  | 100
driver-too-old      | warning  | 100
ptx-too-new         | warning  | 100
gpu-too-new         | warning  | 1
gpu-not-covered     | warning  |
request-not-met     | warning  |
jit-setting         | warning  |
kernel-empty        | warning  |
login-node          | warning  |
plan-changed        | note     |
bad-request         | error    |
arch-unsupported    | error    | 10000
bad-snapshot        | error    |
feature-unavailable | error    |
no-toolkit          | error    | 1000000
toolkit-mixed       | error    | 10000
host-compiler       | error    | 10000
libc-conflict       | error    | 10000
toolchain-broken    | error    | 10000
library-missing     | error    |
library-mismatch    | error    |
bad-binary          | error    |
cannot-judge        | warning  |
too-large           | error    |
gpu-busy            | error    |
validation-failed   | error    |
]]
)
