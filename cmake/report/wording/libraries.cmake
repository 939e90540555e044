# CUDA libraries that are missing, or do not fit together.

_cuda_arch_wording(
  library-faults "{faults|lines}<<\nThe {variable} entry {entries|and} comes first.>>"
)
_cuda_arch_wording(library-does-not-load "{library} does not load: {error}.")
_cuda_arch_wording(
  library-unlike-header "{library} loads, but code is compiled against {version} ({header})."
)
_cuda_arch_wording(
  library-for-other-cuda "{library} was built for CUDA {built_for}, and the toolkit is {release}."
)
_cuda_arch_wording(library-would-run-on "{library} would run on {others|and}.")
_cuda_arch_wording(reorder-library-path "take {entries|and} off {variable}, or put {own} before it")
_cuda_arch_wording(
  install-matching-libraries "install these libraries in the versions that belong to CUDA {release}"
)
_cuda_arch_wording(
  library-missing "{title} is required, but {part} is neither beside {toolkit} nor in a usual place."
)
_cuda_arch_wording(
  install-library
  "install it, as with: conda install -c conda-forge {package} cuda-version={release}"
)
_cuda_arch_wording(add-prefix "add its folder to CMAKE_PREFIX_PATH")
_cuda_arch_wording(
  library-too-old "{library} is older than the {minimum} that is required. A library's version is "
  "not its toolkit's."
)
_cuda_arch_wording(use-newer-library "use a toolkit that brings {title} {minimum} or newer")
_cuda_arch_wording(toolkit-predates-library "CUDA {release} has no {title}: it came with {first}.")
_cuda_arch_wording(use-newer-toolkit "use CUDA {release} or newer")
