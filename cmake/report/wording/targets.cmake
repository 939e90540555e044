# A project's targets, as configure sees them.

_cuda_arch_wording(of-targets "Target<<{several|when}s>> {targets}: {cause}")
_cuda_arch_wording(list-in-targets "{list}<<{flags|when} and flags of their own>> ({targets})")
_cuda_arch_wording(flags-in-targets "what their flags say ({targets})")
_cuda_arch_wording(
  list-not-cmakes "CUDA_ARCHITECTURES is \"{list}\", which CMake {version} cannot build."
)
_cuda_arch_wording(
  plain-beside-family "nvcc refuses plain and `f` machine code together, and both are asked for "
  "{targets|commas}."
)
_cuda_arch_wording(
  keep-the-family "remove the plain {targets|commas}, or make it -virtual: the `f` code runs on the "
  "same GPUs"
)
_cuda_arch_wording(
  list-below-minimum "The list has {targets|commas}, below this project's minimum of "
  "{minimum|dotted}."
)
_cuda_arch_wording(remove-below-minimum "take {targets|commas} out of the list")
_cuda_arch_wording(
  jit-leaves-nothing "With {variables|and} set, nothing in \"{architectures}\" loads on {gpus}."
)
_cuda_arch_wording(unset-variables "unset {variables|spaces}")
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
_cuda_arch_wording(target-has-no-kernels "Target {target} holds no kernels.")
_cuda_arch_wording(check-other-target "check a target that has CUDA sources with kernels")
