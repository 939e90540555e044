# What cuda_arch_verify and cuda_arch_check_binary() find in the files that were built.

_cuda_arch_wording(verified "built {lists|and}<<, which runs on {gpus}>>")
_cuda_arch_wording(verified-nothing "this build's targets hold no device code")
_cuda_arch_wording(quoted-list "{list}")
_cuda_arch_wording(some-capabilities "capability {capabilities|dotted}")

_cuda_arch_wording(source-in-target "{target} ({source}<< and {more} more>>)")
_cuda_arch_wording(linked-into-target "{target} (code that was linked into {file})")
_cuda_arch_wording(library-of-target "{target} (its library {file})")
_cuda_arch_wording(built-for "Target {places} has code built for \"{architectures}\"")
_cuda_arch_wording(requested-gpus "capability {capabilities|dotted}, which you asked for")
_cuda_arch_wording(planned-gpus "capability {capabilities|dotted}, which the plan is for")

_cuda_arch_wording(
  built-no-image "{subject}.\nNothing in that runs on {gpus}: kernels would fail with error 209, "
  "\"no kernel image is available\"."
)
_cuda_arch_wording(
  built-ptx-too-new "{subject}.\n{gpus} would run from PTX {ptx_version}, which is newer than its "
  "driver: kernels would fail with error 222."
)
_cuda_arch_wording(
  built-packing "{subject}.\nIt is packed with {packing}, which the driver of {gpus} cannot read."
)
_cuda_arch_wording(
  built-runtime-too-new "{subject}<<, with CUDA {toolkit}>>.\nThe driver of {gpus} is too old to "
  "start it: it would stop with error 35."
)
_cuda_arch_wording(
  built-jit-setting "{subject}.\nWith {variables|and} set, nothing in that loads on {gpus}."
)
_cuda_arch_wording(
  built-empty-kernel "{subject}.\n{gpus} would load code made for an older GPU, in which these "
  "kernels are empty: {kernels|commas}."
)
_cuda_arch_wording(
  built-unknown "{subject}.\nIt also has code of a kind that is not understood, so whether it runs "
  "on {gpus} is not known."
)
_cuda_arch_wording(
  build-it-for "build that code for {capabilities|commas} too, in the target's CUDA_ARCHITECTURES "
  "or with the project's own option. If the gap is meant, say so with cuda_arch_target()"
)
_cuda_arch_wording(
  use-other-packing "take --compress-mode and --concat out of that code's flags"
)
_cuda_arch_wording(use-other-runtime-too-new "build that code with a toolkit that the driver supports")
_cuda_arch_wording(try-it-there "run it on that GPU to find out")
