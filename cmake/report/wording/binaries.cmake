# Files whose device code does not load.

_cuda_arch_wording(
  containers "{count} container(s) built for \"{architectures}\"<< (such as {example})>>"
)
_cuda_arch_wording(
  file-gpu-not-covered "{file} <<{partial|when}in part >>has nothing that runs on {gpu}: {groups}."
)
_cuda_arch_wording(
  file-ptx-too-new "{file} <<{partial|when}in part >>has only PTX that is newer than the driver of "
  "{gpu}: {groups}."
)
_cuda_arch_wording(rebuild-for "rebuild that code with {capability} among its architectures")
_cuda_arch_wording(bad-binary "{file} {problem}.")
_cuda_arch_wording(
  name-whole-binary
  "name a whole program, library, object, cubin or fatbin; copy or build it again if it is one"
)
_cuda_arch_wording(library-lacks-code "{library} has no device code that runs on {gpus}.")
_cuda_arch_wording(
  install-library-for-gpu "install a version of that library that supports this GPU"
)
_cuda_arch_wording(
  file-needs-newer-driver "{file} was built with CUDA {major}, and the driver of {gpu} supports "
  "CUDA {supported}. It would stop with error 35."
)
_cuda_arch_wording(upgrade-or-rebuild "upgrade the driver, or rebuild it with CUDA {supported}")
_cuda_arch_wording(no-kernels-given "There are no kernels in what was given.")
_cuda_arch_wording(inspect-the-library "inspect the library that holds the kernels")
