# Where the module can be included, on every CMake version and generator.

function(test_before_project cmake)
  use_cmake(${EACH})
  simulate(8.6 9.0)
  write_project("include(CudaArchDetect)\n${APP}include(CudaArchDetect)\n${SHOW}")
  configure()
  expect_findings()
  expect_said("Simulated GPU (8.6), Simulated GPU (9.0), driver 900.10 (CUDA 20.0)")
  string(REGEX MATCHALL "the plan is|building for" lines "${output}")
  expect_equal("${lines}" "the plan is;building for")
  build()
  expect_built(app "86-real;90")
endfunction()

function(test_after_project cmake)
  use_cmake(${EACH})
  simulate(8.6)
  write_project("project(app CUDA)\ninclude(CudaArchDetect)\nadd_executable(app main.cu)\n${SHOW}")
  configure()
  expect_findings()
  expect_list(86)
  configure(-DCMAKE_CUDA_ARCHITECTURES=75)
  expect_list(75)
  configure(-DCMAKE_CUDA_ARCHITECTURES=8.0)
  expect_list(80-real)
  file(REMOVE_RECURSE "${WORK}/build/CMakeFiles")
  configure()
  build()
  expect_built(app 80-real)
endfunction()

function(test_suffixes_survive_deleting_cmakefiles cmake)
  use_cmake(${EACH})
  use_toolkit(13.0)
  simulate(10.3)
  write_project(
    "project(app NONE)\ninclude(CudaArchDetect)\nenable_language(CUDA)\nadd_executable(app main.cu)"
  )
  configure("-DCMAKE_CUDA_ARCHITECTURES=90a-real<semicolon>100f")
  file(REMOVE_RECURSE "${WORK}/build/CMakeFiles")
  configure()
  expect_findings()
  build()
  expect_built(app "90a-real;100f")

  write_project("project(app CUDA)\ninclude(CudaArchDetect)\nadd_executable(app main.cu)\n${SHOW}")
  configure_afresh(-DCUDA_ARCH_DETECT_REQUEST=103a)
  configure(-DCMAKE_CUDA_ARCHITECTURES=100f)
  file(REMOVE_RECURSE "${WORK}/build/CMakeFiles")
  configure()
  expect_list(100f)
endfunction()

function(test_nothing_changed_rebuilds_nothing generator)
  use_generator(${EACH})
  simulate(8.0)
  write_project("${APP}")
  configure()
  build()
  expect_built(app 80)
  simulate(LIBRARIES none)
  configure()
  expect_said("kept from an earlier configure")
  build()
  # CMake 4.4 links again after any second configure, with or without this module.
  expect_no_match("${output}" Building)

  simulate(9.0)
  configure()
  expect_said("[plan-changed]" "from \"80\" to \"90\"")
  build()
  expect_built(app 90)
endfunction()

function(test_from_a_subdirectory cmake)
  use_cmake(${EACH})
  simulate(8.6)
  write_project("project(app CUDA)\nadd_executable(early main.cu)\nadd_subdirectory(part)")
  file(
    WRITE "${WORK}/source/part/CMakeLists.txt"
    "include(CudaArchDetect)\nadd_executable(app ../main.cu)\n${SHOW}"
  )
  configure()
  expect_list(86)
  expect_findings()
  read_report(report)
  expect_json("${report}" 86 architectures 0)
endfunction()

function(test_a_sibling_folder_gets_a_valid_list)
  simulate(8.6)
  write_project(
    "project(app NONE)\nadd_subdirectory(first)\nenable_language(CUDA)\nadd_executable(app main.cu)\n${SHOW}"
  )
  file(WRITE "${WORK}/source/first/CMakeLists.txt" "include(CudaArchDetect)\n")
  configure(-DCMAKE_CUDA_ARCHITECTURES=sm_86)
  expect_list(86-real)
  file(STRINGS "${WORK}/build/CMakeCache.txt" entry REGEX "^CMAKE_CUDA_ARCHITECTURES:")
  expect_equal("${entry}" "CMAKE_CUDA_ARCHITECTURES:STRING=sm_86")
endfunction()

function(test_check_language_survives_our_grammar)
  simulate(8.6)
  set(ENV{CUDAARCHS} auto)
  set(ENV{CUDACXX} "${NVCC}")
  write_project(
    "project(app NONE)\ninclude(CudaArchDetect)\ninclude(CheckLanguage)\ncheck_language(CUDA)\nenable_language(CUDA)\n${SHOW}"
  )
  configure()
  expect_no_match("${output}" NOTFOUND)
  expect_list(86)
endfunction()

function(test_an_unmodified_project cmake)
  use_cmake(${EACH})
  simulate(8.6)
  set(hook CMAKE_PROJECT_TOP_LEVEL_INCLUDES)
  if(EACH VERSION_LESS 3.24)
    set(hook CMAKE_PROJECT_INCLUDE_BEFORE)
  endif()
  set(hook "-D${hook}=${MODULE_FOLDER}/CudaArchDetect.cmake")
  set(own_default "set(CMAKE_CUDA_ARCHITECTURES 90-real CACHE STRING \"\")")
  write_project("project(app NONE)\n${own_default}\nadd_subdirectory(part)")
  file(
    WRITE "${WORK}/source/part/CMakeLists.txt"
    "project(part CUDA)\nadd_executable(app ../main.cu)\n${SHOW}"
  )
  configure("${hook}")
  expect_findings()
  expect_list(86)

  write_project(
    "project(app CUDA)\nset(CMAKE_CUDA_ARCHITECTURES 90-real)\nadd_executable(app main.cu)"
  )
  configure("${hook}")
  expect_findings()
  expect_said("building for 90-real (app); no target uses the plan")
endfunction()

function(test_a_dependency_takes_its_parents_list_and_only_warns)
  simulate(8.6)
  write_project("project(parent CUDA)\nadd_subdirectory(dependency)")
  file(
    WRITE "${WORK}/source/dependency/CMakeLists.txt"
    "set(CUDA_ARCH_DETECT_DEFAULT portable)\nset(CMAKE_CUDA_ARCHITECTURES 80)\ninclude(CudaArchDetect)\nproject(dependency CUDA)\n"
    "add_library(part ../main.cu)\n${SHOW}"
  )
  configure()
  expect_match("${output}" "list=<(52|75)>")
  expect_findings()
  configure(-DCMAKE_CUDA_ARCHITECTURES=90-real -DCUDA_ARCH_DETECT_REQUEST=86)
  expect_list(90-real)
  expect_findings(gpu-not-covered)
  expect_said("'-DCMAKE_CUDA_ARCHITECTURES=86-real;90-real'")
  simulate(LIBRARIES none)
  configure(ANY -DCMAKE_CUDA_ARCHITECTURES=native)
  expect_match("${output}" "CMake Warning[^\n]*\n +.no-driver")
  expect_list(native)
endfunction()

function(test_cmake_is_spared_the_long_list_and_the_driver cmake)
  use_cmake(${EACH})
  simulate(8.6)
  write_script(nvcc "echo \"$@ $NVCC_APPEND_FLAGS\" >> '${WORK}/calls'\nexec '${NVCC}' \"$@\"")
  set(ENV{CUDACXX} "${WORK}/nvcc")
  write_project(
    "${APP}message(STATUS \"native=<\${CMAKE_CUDA_ARCHITECTURES_NATIVE}\$ENV{NVCC_APPEND_FLAGS}>\")"
  )
  configure(-DCUDA_ARCH_DETECT_REQUEST=portable)
  expect_match("${output}" "list=<[^>]*80-real;86-real")
  expect_said("native=<86-real>")
  file(READ "${WORK}/calls" calls)
  expect_no_match("${calls}" "_86")
  expect_match("${calls}" --threads=2)

  # Threads race when nvcc links several architectures.
  file(REMOVE "${WORK}/calls")
  configure_afresh(-DCMAKE_CUDA_FLAGS=-gencode=arch=compute_86,code=sm_86)
  file(READ "${WORK}/calls" calls)
  expect_no_match("${calls}" --threads)
endfunction()

function(test_architectures_in_the_flags_pass_cmakes_checks cmake)
  use_cmake(${EACH})
  simulate(8.6)
  write_project("${APP}")
  configure(-DCMAKE_CUDA_FLAGS=-gencode=arch=compute_80,code=sm_80)
  expect_said("list=<86>")
  set(ENV{NVCC_APPEND_FLAGS} -arch=sm_80)
  configure_afresh()
  expect_said("list=<86>")
  unset(ENV{NVCC_APPEND_FLAGS})
  write_project(
    "include(CudaArchDetect)\nset(CMAKE_CUDA_FLAGS -gencode=arch=compute_80,code=sm_80)
    project(app CUDA)\nadd_executable(app main.cu)"
  )
  configure_afresh()
  build()
  expect_built(app "80-real;86")
endfunction()

function(test_a_missed_hook_costs_no_result)
  simulate(8.6)
  write_project(
    "include(CudaArchDetect)\nfunction(_cuda_arch_after_compiler_checks)\nendfunction()\nproject(app CUDA)\nadd_executable(app main.cu)"
  )
  configure()
  build()
  expect_built(app 86)
endfunction()
