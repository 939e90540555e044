# A list for every GPU, which is what a machine without one builds.
write_project(all-major "set(CMAKE_CUDA_ARCHITECTURES all-major)" "")
write_project(portable "set(CUDA_ARCH_DETECT_REQUEST portable)\n${INCLUDE}" "")
compare_configures(all-major portable)
