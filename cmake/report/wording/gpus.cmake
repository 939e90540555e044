# GPUs that a list, a toolkit or a driver does not serve.

_cuda_arch_wording(below-minimum "{gpus} is below this project's minimum of {minimum|dotted}.")
_cuda_arch_wording(build-for-others "to build for other machines, {set}")
_cuda_arch_wording(
  gpu-too-old "{gpus} cannot be targeted by {toolkit}<<: {reason}>>.<<\nThe \"CUDA {shown}\" that "
  "nvidia-smi shows is the driver's limit, not a toolkit you need. Your driver can stay.>>"
)
_cuda_arch_wording(
  driver-too-old "Driver<< {driver}>><< of {gpus}>> supports CUDA {supported}, and programs from "
  "{toolkit} need {needed} or newer. They would stop with error 35."
)
_cuda_arch_wording(driver-for "one for CUDA {release}")
_cuda_arch_wording(
  ptx-too-new "{gpus} would run from PTX alone. Driver<< {driver}>> (CUDA {supported}) cannot "
  "compile the PTX of {toolkit}, so kernels would fail with error 222."
)
_cuda_arch_wording(add-machine-code "to add machine code, {set}")
_cuda_arch_wording(
  nothing-runs "Nothing in \"{architectures}\" runs on {gpus}: kernels would fail with error 209, "
  "\"no kernel image is available\"."
)
_cuda_arch_wording(
  new-gpu-runs-older-code "{gpus} is newer than {toolkit}<<: {reason}>>. It runs older machine "
  "code, without its newest features."
)
_cuda_arch_wording(
  new-gpu-runs-ptx "{gpus} is newer than {toolkit}<<: {reason}>>. It runs from PTX, which is "
  "compiled at start and lacks its newest features."
)
_cuda_arch_wording(upgrade-driver "upgrade the driver to {version} or newer")
_cuda_arch_wording(upgrade-jetpack "upgrade JetPack, which brings a Jetson's driver")
_cuda_arch_wording(
  upgrade-windows-driver
  "upgrade the Windows driver to {version} or newer (install none inside WSL2)"
)
_cuda_arch_wording(
  driver-predates-gpu
  "A driver for CUDA {supported} is older than {gpus}, which came with CUDA {release}."
)
_cuda_arch_wording(
  driver-dropped-gpu "Driver {driver} does not support {gpus}: the {branch} branch was the last."
)
_cuda_arch_wording(install-branch "install a driver of the {branch} branch")

_cuda_arch_wording(
  login-node "This looks like a login node ({scheduler} is here, and this is not a job), so its "
  "GPUs may not be those of the compute nodes."
)
_cuda_arch_wording(snapshot-the-nodes "run cuda-arch snapshot on the nodes, and {set}")
_cuda_arch_wording(native-needs-gpu "{cause}\n`native` needs a GPU to look at.")
_cuda_arch_wording(build-without-gpu "to build without one, {set}")
_cuda_arch_wording(not-looked "No GPU was looked for: {reason}.")
_cuda_arch_wording(cross-build "this is a cross build")
_cuda_arch_wording(probe-is-off "CUDA_ARCH_DETECT_PROBE is off")
_cuda_arch_wording(name-the-gpus "to name the GPUs, {set}")
