# Finding codes and their usual severity.
#   toolkit   how much it counts against the toolkit in use when a better one is looked for
_cuda_arch_table(
  findings
  [[
code                | severity | toolkit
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
library-missing     | error    |
library-mismatch    | error    |
bad-binary          | error    |
gpu-busy            | error    |
validation-failed   | error    |
]]
)

# CUDA's error numbers, with the finding that each stands for.
_cuda_arch_table(
  cuda_errors
  [[
error | finding            | meaning                                       | remedy
3     | probe-failed       | the driver could not initialise               | reboot, and read the kernel's messages with: sudo dmesg
34    | stub-driver        | a link stub was loaded in place of the driver | take the toolkit's stubs folder off LD_LIBRARY_PATH
35    | driver-too-old     | the driver is older than the CUDA runtime     | upgrade the driver, or build with an older toolkit
36    | driver-too-old     | a call needs a newer driver                   | upgrade the driver, or build with an older toolkit
46    | gpu-busy           | the GPU is in exclusive or prohibited mode    | wait for the process that nvidia-smi lists, or pick another GPU with CUDA_VISIBLE_DEVICES
100   | no-device          | there is no usable GPU                        | check that nvidia-smi lists one
101   | no-device          | the list of visible GPUs is invalid           | unset CUDA_VISIBLE_DEVICES
102   | probe-failed       | the virtual GPU has no licence                | check the licence with: nvidia-smi -q
209   | gpu-not-covered    | no kernel image is available for the GPU      | configure with -DCUDA_ARCH_DETECT_REQUEST=auto
221   | ptx-too-new        | the driver's PTX compiler is missing          | configure with -DCUDA_ARCH_DETECT_REQUEST=native
222   | ptx-too-new        | the PTX is newer than the driver              | configure with -DCUDA_ARCH_DETECT_REQUEST=native
223   | gpu-not-covered    | only PTX fits, and compiling it is turned off | unset CUDA_DISABLE_PTX_JIT
304   | probe-failed       | a system call failed                          | check the sandbox, and the permissions shown by: ls -l /dev/nvidia*
802   | system-not-ready   | the system is not ready                       | sudo systemctl start nvidia-fabricmanager (its version must equal the driver's)
803   | driver-mismatch    | the library and the kernel driver differ      | reboot, so that the kernel loads the driver that is installed
804   | compat-unsupported | this GPU cannot use forward compatibility     | remove the cuda-compat package, and upgrade the driver if the toolkit needs it
805   | probe-failed       | the MPS daemon cannot be reached              | start nvidia-cuda-mps-control -d, or unset CUDA_MPS_PIPE_DIRECTORY
999   | probe-failed       | the driver had an internal error              | sudo modprobe -r nvidia_uvm && sudo modprobe nvidia_uvm (usual after a suspend), or reboot
]]
)
