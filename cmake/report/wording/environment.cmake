# The NVIDIA libraries of a Python or conda environment.

_cuda_arch_wording(
  takes-outside-library "{file}\ngets {found}<< ({version})>> {route}"
  "<<,\nin place of this environment's {own}>><< ({own_version})>>.\n{harm|lines}"
)
_cuda_arch_wording(found-by-environment "through the LD_LIBRARY_PATH entry {entry}")
_cuda_arch_wording(found-by-preload "through LD_PRELOAD")
_cuda_arch_wording(found-by-rpath "through its own RPATH entry {entry}")
_cuda_arch_wording(found-by-runpath "through its own RUNPATH entry {entry}")
_cuda_arch_wording(found-by-system "from the system's folders")
_cuda_arch_wording(found-by-beside "from its own folder")
_cuda_arch_wording(outside-does-not-load "It then does not load: {error}")
_cuda_arch_wording(
  outside-cublaslt "cuBLAS needs the cuBLASLt of its own version, and with another may crash or "
  "fail with CUBLAS_STATUS_INVALID_VALUE."
)
_cuda_arch_wording(
  outside-unless-loaded "That does no harm under {file}, which loads the right one first."
)
_cuda_arch_wording(outside-is-older "That one is older, and may lack what is called.")
_cuda_arch_wording(
  reinstall-package "reinstall<< {package}>> together with the NVIDIA libraries that it requires"
)

_cuda_arch_wording(
  nvrtc-lacks-gpu "NVRTC {release} ({file}) does not know {gpu}. Packages that compile kernels as "
  "they run fail with \"invalid value for --gpu-architecture\"."
)
_cuda_arch_wording(
  nvrtc-ptx-too-new "NVRTC {release} ({file}) writes PTX that this driver (CUDA {supported}) cannot "
  "compile. A package that asks it for PTX, and not for machine code, fails with error 222."
)
_cuda_arch_wording(install-packages-for "install this environment's packages for CUDA {release}")
