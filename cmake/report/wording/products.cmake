# Product names.

_cuda_arch_wording(
  unknown-product "\"{name}\" is neither a compute capability nor a known product."
)
_cuda_arch_wording(
  give-gpu-capability "give its capability, as in --gpu 8.6; "
  "nvidia-smi --query-gpu=compute_cap --format=csv shows it"
)
_cuda_arch_wording(several-chips "\"{name}\" was sold with {count} chips: {chips|and}.")
_cuda_arch_wording(choose-chip "see which one lspci names, and give {options|or}")
