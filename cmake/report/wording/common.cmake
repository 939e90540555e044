# Phrases that findings of every kind use. report/words.cmake describes the notation.

_cuda_arch_wording(gpu "{name}<< ({capability|dotted})>><< in {where}>>")
_cuda_arch_wording(library "{title}<< {version}>><< ({file})>>")
_cuda_arch_wording(first-few "{items|commas}<< and {more} more>>")
_cuda_arch_wording(did-you-mean "did you mean {nearest}?")
_cuda_arch_wording(use-one-of "use one of: {choices|commas}")
_cuda_arch_wording(set "{set}")
