# For each row of the table cuda_errors, what the error means and what mends it.

function(_cuda_arch_error_wording error meaning remedy)
  _cuda_arch_wording(error-${error} "${meaning}")
  _cuda_arch_wording(mend-error-${error} "${remedy}")
endfunction()

_cuda_arch_error_wording(
  3 "the driver could not initialise"
  "reboot, and read the kernel's messages with: sudo dmesg"
)
_cuda_arch_error_wording(
  34 "a link stub was loaded in place of the driver"
  "take the toolkit's stubs folder off LD_LIBRARY_PATH"
)
_cuda_arch_error_wording(
  35 "the driver is older than the CUDA runtime"
  "upgrade the driver, or build with an older toolkit"
)
_cuda_arch_error_wording(
  36 "a call needs a newer driver"
  "upgrade the driver, or build with an older toolkit"
)
_cuda_arch_error_wording(
  46 "the GPU is in exclusive or prohibited mode"
  "wait for the process that nvidia-smi lists, or pick another GPU with CUDA_VISIBLE_DEVICES"
)
_cuda_arch_error_wording(98 "the kernel has no code for this GPU" "{set}")
_cuda_arch_error_wording(100 "there is no usable GPU" "check that nvidia-smi lists one")
_cuda_arch_error_wording(101 "the list of visible GPUs is invalid" "unset CUDA_VISIBLE_DEVICES")
_cuda_arch_error_wording(
  102 "the virtual GPU has no licence"
  "check the licence with: nvidia-smi -q"
)
_cuda_arch_error_wording(
  200 "the driver cannot read the device code, usually because of how it is compressed"
  "upgrade the driver, or build without --compress-mode and CUDA_ARCH_DETECT_COMPRESS"
)
_cuda_arch_error_wording(209 "no kernel image is available for the GPU" "{set}")
_cuda_arch_error_wording(221 "the driver's PTX compiler is missing" "{set}")
_cuda_arch_error_wording(222 "the PTX is newer than the driver" "{set}")
_cuda_arch_error_wording(
  223 "only PTX fits, and compiling it is turned off"
  "unset CUDA_DISABLE_PTX_JIT"
)
_cuda_arch_error_wording(
  304 "a system call failed"
  "check the sandbox, and the permissions shown by: ls -l /dev/nvidia*"
)
_cuda_arch_error_wording(
  802 "the system is not ready"
  "sudo systemctl start nvidia-fabricmanager (its version must equal the driver's)"
)
_cuda_arch_error_wording(
  803 "the library and the kernel driver differ"
  "reboot, so that the kernel loads the driver that is installed"
)
_cuda_arch_error_wording(
  804 "this GPU cannot use forward compatibility"
  "remove the cuda-compat package, and upgrade the driver if the toolkit needs it"
)
_cuda_arch_error_wording(
  805 "the MPS daemon cannot be reached"
  "start nvidia-cuda-mps-control -d, or unset CUDA_MPS_PIPE_DIRECTORY"
)
_cuda_arch_error_wording(
  999 "the driver had an internal error"
  "sudo modprobe -r nvidia_uvm && sudo modprobe nvidia_uvm (usual after a suspend), or reboot"
)
