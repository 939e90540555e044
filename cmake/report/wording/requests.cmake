# Requests, settings and names that cannot be read or built.

_cuda_arch_wording(request-too-long "{source} is {length} bytes long; the limit is {limit}.")
_cuda_arch_wording(shorten-request "shorten it, for example to portable")
_cuda_arch_wording(decimal-comma "\"{text}\" in {source} is ambiguous: a comma separates entries.")
_cuda_arch_wording(write-instead "write {choices|or}")
_cuda_arch_wording(write-whole-capability "write the whole capability, such as {example}")
_cuda_arch_wording(off-is-mixed "OFF in {source} cannot be mixed with other entries.")
_cuda_arch_wording(give-off-alone "give OFF alone, or remove it")
_cuda_arch_wording(entry-is-product "\"{text}\" in {source} names a product, not an architecture.")
_cuda_arch_wording(
  code-older-than-arch "{source} asks for code {code} from the newer arch=compute_{arch}."
)
_cuda_arch_wording(unknown-entry "\"{text}\" in {source} is not an architecture.")
_cuda_arch_wording(unknown-name "\"{text}\" is not {what}.")
_cuda_arch_wording(unreadable-value "{source} is \"{text}\".")
_cuda_arch_wording(give-on-or-off "set it to ON or OFF")
_cuda_arch_wording(give-seconds "set it to a number of seconds above 0, such as 30")
_cuda_arch_wording(give-capability "give one compute capability, such as 7.5")
_cuda_arch_wording(unknown-toolkit-version "\"{text}\" is not a toolkit's version.")
_cuda_arch_wording(
  give-toolkit-version "give the one that nvcc --version shows, such as {examples|commas}"
)
_cuda_arch_wording(unknown-driver-version "\"{text}\" is not a driver's version.")
_cuda_arch_wording(give-driver-version "give the one that nvidia-smi shows, such as 550.54.14")

_cuda_arch_wording(
  default-was-fitted "The project's default list was fitted to {toolkit} and the project's "
  "minimum, which leaves out {dropped|commas}."
)
_cuda_arch_wording(override-default "none is needed; to override the default, {set}")
_cuda_arch_wording(
  architectures-changed
  "The architectures changed from \"{before}\" to \"{after}\", so device code will be rebuilt."
)
_cuda_arch_wording(list-all-machines "to build once for several machines, {set}")

_cuda_arch_wording(
  unsupported-targets "{toolkit} cannot build for {targets}.\nIt has: {available|spaces}"
)
_cuda_arch_wording(
  unsupported-target "{target} ({reason}<<; did you mean {nearest}?>><<; for {target}.0, "
  "write {meant}>>)"
)
_cuda_arch_wording(unknown-target "it is not a known architecture")
_cuda_arch_wording(dropped-after "CUDA {release} was the last to support it")
_cuda_arch_wording(came-with "it needs CUDA {release} or newer")
_cuda_arch_wording(needs-newer-clang "it needs a newer clang, or nvcc")
_cuda_arch_wording(
  remove-from-list "take {targets|commas} out of the list, or use a toolkit that has it"
)
_cuda_arch_wording(
  remove-from-flags
  "take {targets|commas} out of the compiler's flags, or use a toolkit that has it"
)
_cuda_arch_wording(
  empty-keyword "{toolkit} has no architecture for `{keyword}`<<: {reason}>>."
  "<< The project's minimum is {minimum|dotted}.>>"
)
_cuda_arch_wording(ask-for-others "ask for other GPUs, or use a toolkit that has these")

_cuda_arch_wording(
  torch-lacks-target "PyTorch's cpp_extension refuses {target|dotted}, so its list cannot have it."
)
_cuda_arch_wording(
  torch-lacks-families "PyTorch's cpp_extension refuses {target|dotted}, so its list has "
  "{members|dotted} instead. Later GPUs of that family are not served."
)
_cuda_arch_wording(
  pass-gencode-to-torch
  "to build it even so, put the output of --format gencode in the extension's nvcc flags"
)
