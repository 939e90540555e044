# Chooses the machine that the real probe will see.

set(REAL_LIBRARY_PATH "$ENV{LD_LIBRARY_PATH}")

# simulate([<capability>[=<name>]]... [DRIVER <version> <its CUDA>] [CU_INIT <n>] [NVML_INIT <n>]
#          [FAULT <f>] [ORDER reversed] [LIBRARIES both|cuda-only|stub|none])
# The default driver is newer than any toolkit. tests/driver/machine.hpp lists the faults.
function(simulate)
  cmake_parse_arguments(given "" "CU_INIT;NVML_INIT;FAULT;ORDER;LIBRARIES" DRIVER ${ARGN})
  list(TRANSFORM given_UNPARSED_ARGUMENTS REPLACE "^([0-9.]+)$" "\\1=Simulated GPU")
  list(JOIN given_UNPARSED_ARGUMENTS "|" gpus)
  list(APPEND given_DRIVER 900.10 20.0)
  list(POP_FRONT given_DRIVER version cuda)
  set(ENV{SIM_GPUS} "${gpus}")
  set(ENV{SIM_DRIVER} "${version}")
  set(ENV{SIM_CUDA} "${cuda}")
  set(ENV{SIM_LOG} "${WORK}/driver.log")
  if(given_LIBRARIES STREQUAL "stub")
    set(given_FAULT stub)
  endif()
  foreach(name IN ITEMS CU_INIT NVML_INIT FAULT ORDER)
    set(ENV{SIM_${name}} "${given_${name}}")
  endforeach()
  unset(ENV{CUDA_VISIBLE_DEVICES})

  # An empty file stops the loader's search, which hides a real driver too.
  set(folder "${BUILD}/driver")
  if(given_LIBRARIES MATCHES "cuda-only|stub|none")
    set(folder "${WORK}/driver-${given_LIBRARIES}")
    file(WRITE "${folder}/libnvidia-ml.so.1" "")
    file(REMOVE "${folder}/libcuda.so.1")
    if(given_LIBRARIES STREQUAL "none")
      file(WRITE "${folder}/libcuda.so.1" "")
    else()
      file(CREATE_LINK "${BUILD}/driver/libcuda.so.1" "${folder}/libcuda.so.1" SYMBOLIC)
    endif()
  endif()
  set(ENV{LD_LIBRARY_PATH} "${folder}")
  # Each test has its own machines, so it keeps its own answers.
  set(ENV{XDG_CACHE_HOME} "${WORK}/cache")
  # The user's conda environments hold toolkits, each of which the doctor would try.
  set(ENV{HOME} "${WORK}")
  # It would also examine the environment around the first Python, so that becomes a wrapper.
  _cuda_arch_find_program(python "python3;python")
  string(REGEX REPLACE "/[^/]*/[^/]*$" "" prefix "${python}")
  cmake_path(IS_PREFIX WORK "${prefix}" is_the_tests_own)
  if((EXISTS "${prefix}/pyvenv.cfg" OR EXISTS "${prefix}/conda-meta") AND NOT is_the_tests_own)
    write_script(plain-python/bin/python3 "exec \"${python}\" \"$@\"")
    set(ENV{PATH} "${WORK}/plain-python/bin:$ENV{PATH}")
  endif()
endfunction()

# How often <call> (cuInit or nvmlInit) was made since the last look.
function(count_driver_calls out call)
  file(APPEND "${WORK}/driver.log" "")
  file(STRINGS "${WORK}/driver.log" calls REGEX "^${call}$")
  file(REMOVE "${WORK}/driver.log")
  list(LENGTH calls count)
  set(${out} ${count} PARENT_SCOPE)
endfunction()

# The capability of the real GPU 0 (90), or "".
function(real_gpu out)
  set(ENV{LD_LIBRARY_PATH} "${REAL_LIBRARY_PATH}")
  # NVIDIA's tool decides, so that a broken probe fails these tests and does not skip them.
  execute_process(
    COMMAND nvidia-smi --id=0 --query-gpu=compute_cap --format=csv,noheader
    RESULT_VARIABLE none
    OUTPUT_VARIABLE output
    ERROR_QUIET
  )
  string(REGEX REPLACE "[^0-9]" "" capability "${output}")
  if(NOT none EQUAL 0)
    set(none TRUE)
  endif()
  if(none AND GPU_IS_REQUIRED)
    fail("CUDA_ARCH_DETECT_REQUIRE_GPU is on, and there is no GPU:\n${output}")
  elseif(none)
    set(capability "")
  else()
    set(ENV{CUDA_ARCH_DETECT_REQUIRE_GPU} ON)
  endif()
  set(${out} "${capability}" PARENT_SCOPE)
endfunction()

# Sets GPU to the real one's capability. An argument names the only capability that will do.
macro(need_gpu)
  real_gpu(GPU)
  if(GPU STREQUAL "")
    skip("a GPU")
  elseif(NOT GPU MATCHES "^${ARGN}")
    skip("a GPU of capability ${ARGN}")
  endif()
endmacro()
