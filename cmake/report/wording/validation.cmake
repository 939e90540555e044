# Validation tests that fail.

_cuda_arch_wording(
  check-failed "{check} failed on {gpu}: {detail}<<\nThat is error {error}: {meaning}.>>"
  "<< The program was built for \"{promised}\".>><<{busy|when} The build is not at fault.>>"
)
_cuda_arch_wording(
  suspect-the-machine "run cuda-arch doctor; if it finds nothing, suspect the driver or the GPU"
)
_cuda_arch_wording(image-real "{target} machine code")
_cuda_arch_wording(image-virtual "{target} PTX, compiled at start")
_cuda_arch_wording(no-image nothing)
_cuda_arch_wording(
  other-image-ran "{gpu} ran {ran}, but the plan \"{promised}\" promised {expected|or}."
)
_cuda_arch_wording(
  remove-stray-flags "remove other settings of CMAKE_CUDA_ARCHITECTURES, any -arch or -gencode in "
  "CMAKE_CUDA_FLAGS and NVCC_APPEND_FLAGS, and CUDA_FORCE_PTX_JIT"
)
_cuda_arch_wording(
  sanitizer-fault "compute-sanitizer reports a fault while the handles are created."
)
_cuda_arch_wording(
  match-sanitizer
  "run cuda-arch doctor, and check that the libraries and the sanitizer are of one toolkit"
)
_cuda_arch_wording(program-stopped "{program} did not run to its end ({status}).\n{output}")
_cuda_arch_wording(
  build-it-first "build it, if that has not been done; otherwise run cuda-arch doctor"
)
