# What to install, and the commands that do it. Each command stands on a line of its own.

_cuda_arch_wording(
  run-installer "<<upgrade the driver to {driver} or newer, >>install CUDA {release}"
  "<<{gcc|when} and a compiler that suits it>> with\n  {command}\n<<then unset {unset}, >>and {set}"
)
_cuda_arch_wording(
  download-toolkit "<<upgrade the driver to {driver} or newer, >>install CUDA {release} "
  "(https://developer.nvidia.com/cuda-toolkit-archive)<< and GCC {gcc} or older>>, "
  "<<unset {unset}, >>and {set}"
)
_cuda_arch_wording(
  toolkit-needs-older-glibc "<<upgrade the driver to {driver} or newer, and >>build with CUDA "
  "{release} in a Docker container with an older glibc: no toolkit for this GPU and driver works with "
  "glibc {glibc}. Or install conda, whose compilers bring a glibc of their own, and ask again"
)

_cuda_arch_wording(pip-install "{python|shell} -m pip install")
_cuda_arch_wording(uv-install "uv pip install --python {python|shell}")
_cuda_arch_wording(
  install-with-pip "{command} \"cuda-toolkit[nvcc,crt,nvvm,cudart,cccl]=={release}.*\""
)
_cuda_arch_wording(install-with-apt "sudo apt install cuda-toolkit-{dashed}")
_cuda_arch_wording(install-with-dnf "sudo dnf install cuda-toolkit-{dashed}")
_cuda_arch_wording(install-with-winget "winget install Nvidia.CUDA --version {release}")
_cuda_arch_wording(
  install-with-conda "{command} create -y -p {folder|shell} -c conda-forge cuda-nvcc "
  "cuda-libraries-dev cuda-version={release}<< 'gxx<{too_new}' sysroot_{system}=2.28>>"
)
