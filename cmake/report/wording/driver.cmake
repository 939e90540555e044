# What is wrong with this machine's driver, or with the probe that asks it.

_cuda_arch_wording(probe-failed "The probe of {subject} failed: {problem}<<.\nLog: {log}>>")
_cuda_arch_wording(probe-timed-out "it gave no answer within {seconds} s (last step: {step})")
_cuda_arch_wording(probe-not-started "it could not be started from {folder} ({result})")
_cuda_arch_wording(probe-not-allowed "no program may be run from {folder}, as on a noexec mount")
_cuda_arch_wording(
  address-space-limited "`ulimit -v` allows {megabytes} MB of address space, which is too little"
)
_cuda_arch_wording(probe-crashed "it crashed ({result}; last step: {step})")
_cuda_arch_wording(no-cxx-compiler "there is no C++ compiler on PATH to build it with")
_cuda_arch_wording(program-not-built "{compiler|spaces} could not build it: {reason}")
_cuda_arch_wording(wait-longer "check that nvidia-smi answers; to wait longer, {set}")
_cuda_arch_wording(install-cxx "install a C++17 compiler, or name one with CXX")
_cuda_arch_wording(avoid-noexec "use a folder on a file system that is not mounted noexec")
_cuda_arch_wording(build-probe-again "try again; if the program came in a package, reinstall that")
_cuda_arch_wording(
  lift-memory-limit "run: ulimit -v unlimited (CUDA reserves far more address space than it uses)"
)
_cuda_arch_wording(do-without-probe "to do without the probe, {set}")

_cuda_arch_wording(gpu-lost "GPU {index} did not answer (error {error}), and is left out.")
_cuda_arch_wording(
  find-lost-gpu "look for it in nvidia-smi; a GPU that has fallen off the bus needs a reboot"
)
_cuda_arch_wording(no-driver "No NVIDIA driver could be loaded ({error}).")
_cuda_arch_wording(
  driver-is-off-path "The driver works, but it is in {folder}, where the loader does not look. "
  "Only a program with that folder in its run path will find it."
)
_cuda_arch_wording(
  driver-is-shadowed "Programs load {file}, which finds no GPU. This system's own driver is in "
  "{folder}, and works."
)
_cuda_arch_wording(
  put-first-on-library-path "export LD_LIBRARY_PATH={folder|shell}:$LD_LIBRARY_PATH"
)
_cuda_arch_wording(
  only-nvml-differs "CUDA starts, but NVML<< ({file})>> does not match the kernel driver"
  "<< {kernel}>>. Kernels run; nvidia-smi and NCCL fail with \"Driver/library version mismatch\"."
)
_cuda_arch_wording(no-cuinit "the library has no cuInit")
_cuda_arch_wording(install-driver "install NVIDIA's driver, if this machine has a GPU")
_cuda_arch_wording(
  install-driver-wsl
  "install the driver in Windows, never inside WSL2, and keep /usr/lib/wsl/lib on the library path"
)
_cuda_arch_wording(
  install-driver-container "to see GPUs, start the Docker container with --gpus all (and "
  "NVIDIA_DRIVER_CAPABILITIES=compute,utility)"
)
_cuda_arch_wording(install-driver-jetson "sudo apt install nvidia-l4t-cuda")

_cuda_arch_wording(devices-hidden "CUDA_VISIBLE_DEVICES=\"{value}\" leaves no GPU visible.")
_cuda_arch_wording(
  show-devices "unset CUDA_VISIBLE_DEVICES, or set it to GPU numbers without repeats, such as 0"
  "<<{mig|when}; in MIG mode, to a MIG-... name from nvidia-smi -L>>"
)
_cuda_arch_wording(no-mig-instance "The GPU is in MIG mode, and CUDA sees no instance of it.")
_cuda_arch_wording(
  create-mig-instance "have an instance created, and check that nvidia-smi -L lists it"
)
_cuda_arch_wording(only-nvml-sees-gpus "NVML lists {count} GPU(s), but CUDA can use none.")
_cuda_arch_wording(
  check-device-files
  "check the permissions shown by ls -l /dev/nvidia*, and that nvidia_uvm is loaded"
)
_cuda_arch_wording(driver-has-no-gpu "The driver's library is installed, but it has no GPU to use.")
_cuda_arch_wording(
  module-not-loaded "The driver's library is installed, but its kernel module is not loaded."
)
_cuda_arch_wording(load-module "if this machine has a GPU, run: sudo modprobe nvidia")

_cuda_arch_wording(
  cuda-cannot-start "CUDA cannot start (error {error}): {meaning}."
  "<<{nvml_agrees|when} NVML says so too: \"Driver/library version mismatch\".>>"
  "<<\nThe library is {file}>><<, found through the LD_LIBRARY_PATH entry {entry}>>"
  "<<\nThe kernel driver is {kernel}>>"
)
_cuda_arch_wording(driver-refused "the driver refused")
_cuda_arch_wording(
  read-kernel-log "check nvidia-smi, and read the kernel's messages with: sudo dmesg"
)
_cuda_arch_wording(
  leave-library-path "take {entries|and} off LD_LIBRARY_PATH: export LD_LIBRARY_PATH={path|shell}"
)
_cuda_arch_wording(leave-compat "{leave}\nand upgrade the driver if the toolkit needs it")
_cuda_arch_wording(
  remove-stale-compat "remove the stale cuda-compat package, and run: sudo ldconfig"
)
_cuda_arch_wording(
  remove-wsl-driver "remove any Linux NVIDIA driver from WSL2, and run in Windows: wsl --shutdown"
)
