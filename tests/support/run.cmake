# Runs test_${CASE} from ${FILE} in an empty folder, ${WORK}, with none of the user's settings.
cmake_minimum_required(VERSION 3.20...4.4)

get_filename_component(ROOT "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
set(WORK "${BUILD}/work/${NAME}")
file(REMOVE_RECURSE "${WORK}")
file(MAKE_DIRECTORY "${WORK}")

include("${ROOT}/cmake/load.cmake")
file(GLOB_RECURSE stages RELATIVE "${ROOT}/cmake" "${ROOT}/cmake/*.cmake")
list(FILTER stages INCLUDE REGEX "^(records|data|facts|request|plan|survey|report)/[^/]*$|^version")
list(TRANSFORM stages REPLACE "\\.cmake$" "")
_cuda_arch_use(${stages})
foreach(part IN ITEMS expect parts machine project pure)
  include("${CMAKE_CURRENT_LIST_DIR}/${part}.cmake")
endforeach()

set(GPU_IS_REQUIRED "$ENV{CUDA_ARCH_DETECT_REQUIRE_GPU}")
execute_process(COMMAND "${CMAKE_COMMAND}" -E environment OUTPUT_VARIABLE environment)
string(
  REGEX
  MATCHALL
  "\n(CUDA_ARCH_DETECT_[A-Z_]+|CUDAARCHS|CXX|CUDAHOSTCXX|CUDAFLAGS|NVCC_[A-Z_]+|TORCH_CUDA_ARCH_LIST|CMAKE_(GENERATOR|TOOLCHAIN_FILE)|MAKEFLAGS|CONDA_PREFIX|VIRTUAL_ENV|GITHUB_ACTIONS|(PIP|CONAN)_[A-Z_]+|CTEST_[A-Z_]+)="
  settings
  "\n${environment}"
)
foreach(setting IN LISTS settings)
  string(REGEX REPLACE "[\n=]" "" setting "${setting}")
  unset(ENV{${setting}})
endforeach()
set(ENV{SLURM_JOB_ID} 1)
set(ENV{XDG_CACHE_HOME} "${BUILD}/cache")

include("${FILE}")
cmake_language(CALL test_${CASE} ${EACH})
file(REMOVE_RECURSE "${WORK}")
