# Files that cannot be read, and libraries whose device code does not load.

_cuda_arch_wording(job-failed "it did not finish ({result})")
_cuda_arch_wording(
  report-job-failure "check that its folder allows programs to run; otherwise report this, with the log"
)
_cuda_arch_wording(bad-binary "{file} {problem}.")
_cuda_arch_wording(
  name-whole-binary
  "name a whole program, library, object, package or folder; copy or build it again if it is one"
)
_cuda_arch_wording(library-lacks-code "{library} has no device code that runs on {gpus}.")
_cuda_arch_wording(
  install-library-for-gpu "install a version of that library that supports this GPU"
)
