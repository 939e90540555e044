# The folder of the two builds that debug_twin.cmake makes. add_subdirectory() takes no arguments.
_cuda_arch_global(_cuda_arch_original TWINS_OF)
_cuda_arch_add_twin_targets("${_cuda_arch_original}")
