# An empty project, with its architectures set in each way. `native` needs a GPU.

run("${CUDA_ARCH}" flags)
string(REGEX MATCH "[0-9]+$" highest "${stdout}")
write_project(hard-coded "set(CMAKE_CUDA_ARCHITECTURES ${highest})" "")
write_project(native "set(CMAKE_CUDA_ARCHITECTURES native)" "")
write_project(module "${INCLUDE}" "")
write_project(required-libraries "${INCLUDE}" "cuda_arch_require_libraries(cublas cusolver)")

run("${CUDA_ARCH}" bundle)
file(WRITE "${WORK}/one-file/CudaArchDetect.cmake" "${stdout}")
write_project(one-file "include(CudaArchDetect.cmake)" "")
write_project(subdirectory "add_subdirectory(\"${ROOT}\" module)\ninclude(CudaArchDetect)" "")
run("${CMAKE_COMMAND}" -S "${ROOT}" -B installing -DBUILD_TESTING=OFF)
run("${CMAKE_COMMAND}" --install installing --prefix "${WORK}/prefix")
write_project(
  installed
  "find_package(CudaArchDetect REQUIRED PATHS \"${WORK}/prefix\")\ninclude(CudaArchDetect)" ""
)
# FetchContent takes its own time, so it gets a baseline of its own.
file(WRITE "${WORK}/nothing/CMakeLists.txt" "")
write_project(
  fetched-hard-coded
  "include(FetchContent)\nFetchContent_Declare(module SOURCE_DIR \"${WORK}/nothing\")
  FetchContent_MakeAvailable(module)\nset(CMAKE_CUDA_ARCHITECTURES ${highest})"
  ""
)
write_project(
  fetched
  "include(FetchContent)\nFetchContent_Declare(module SOURCE_DIR \"${ROOT}\")
  FetchContent_MakeAvailable(module)\ninclude(CudaArchDetect)"
  ""
)

compare_configures(
  hard-coded native module one-file subdirectory installed fetched-hard-coded fetched
  required-libraries ${PEER}
)
