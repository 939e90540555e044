# A project's targets, as configure sees them.

_cuda_arch_wording(of-targets "Target<<{several|when}s>> {targets}: {cause}")
_cuda_arch_wording(list-not-cmakes "CUDA_ARCHITECTURES is \"{list}\", which CMake cannot build.")
_cuda_arch_wording(
  native-sees-nothing
  "`native` does not see the GPUs that this build is for, and builds the compiler's default."
)
_cuda_arch_wording(
  follow-the-plan "create the target after include(CudaArchDetect), and remove its own "
  "CUDA_ARCHITECTURES, -arch and -gencode settings; for code that needs certain GPUs, use "
  "cuda_arch_target()"
)
_cuda_arch_wording(
  toolkit-changed "The plan was made for {toolkit}, but the project's {variable} is {version}."
)
_cuda_arch_wording(
  name-compiler-first "name the compiler before include(CudaArchDetect), and enable CUDA before "
  "find_package(CUDAToolkit); then configure a new build folder"
)
_cuda_arch_wording(
  promise-broken "{file} should cover \"{promised}\", but \"{lacking}\" is missing from {groups}."
)
_cuda_arch_wording(
  remove-own-list
  "find the source or library that is built with its own architectures, and remove them"
)
_cuda_arch_wording(file-has-no-kernels "{file} holds no kernels.")
_cuda_arch_wording(check-other-target "check a target that has CUDA sources with kernels")
