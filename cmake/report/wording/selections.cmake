# Code that needs certain GPUs.

_cuda_arch_wording(
  feature-needs-gpu "{feature}, which needs <<capability {minimum|dotted} or newer>>{targets|or}, "
  "whatever the toolkit"
)
_cuda_arch_wording(
  feature-needs-toolkit "{feature}, which needs <<capability {minimum|dotted} or newer>>"
  "{targets|or}, and CUDA {release} or newer"
)
_cuda_arch_wording(needs-capability "capability {minimum|dotted} or newer")
_cuda_arch_wording(needs-at-most "capability {maximum|dotted} or older")
_cuda_arch_wording(needs-not-excluded "a GPU that EXCLUDE does not name")
_cuda_arch_wording(needs-one-of "one of {targets|commas}")
_cuda_arch_wording(
  plan-lacks-feature "Target {target} requires {demands|semicolons}. Nothing in "
  "\"{architectures}\" ({toolkit}) has that."
)
_cuda_arch_wording(use-able-toolkit "use a toolkit that can build it")
_cuda_arch_wording(add-able-gpu "to build for a GPU that has it too, {set}")
_cuda_arch_wording(
  make-code-optional "leave the code out where cuda_arch_select() comes back empty"
)
_cuda_arch_wording(part-leaves-gpu-out "Some code requires {demands|semicolons}. {cause}")
_cuda_arch_wording(
  gpu-lacks-feature "<<{gpus} with >>{toolkit} cannot run code that requires {demands|semicolons}."
)
_cuda_arch_wording(use-able-gpu "use a GPU and toolkit that have it, or give the code a fallback")
