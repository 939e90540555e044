# find_package(CudaArchDetect) makes include(CudaArchDetect) work. It detects nothing by itself, so
# a project can still choose its settings first.
get_filename_component(
  CudaArchDetect_MODULE_DIR
  "${CMAKE_CURRENT_LIST_DIR}/../../CudaArchDetect/cmake"
  ABSOLUTE
)
include("${CudaArchDetect_MODULE_DIR}/offer.cmake")
