# Asks one CUDA compiler what it is and what it can build.
_cuda_arch_use(data/toolkits facts/clang facts/files facts/nvcc facts/program facts/store)

function(_cuda_arch_describe_toolkit out toolchain)
  string(MD5 name "${toolchain}")
  set(key "")
  foreach(
    variable
    IN
    ITEMS
    PATH
    CPATH
    CPLUS_INCLUDE_PATH
    NVCC_CCBIN
    NVCC_PREPEND_FLAGS
    NVCC_APPEND_FLAGS
  )
    _cuda_arch_environment(${variable})
    string(APPEND key "${env.${variable}}\n")
  endforeach()
  string(APPEND key "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
  _cuda_arch_stored_answer(toolkit toolkit-${name} "${key}")
  if(toolkit STREQUAL "")
    _cuda_arch_ask_compiler(toolkit "${toolchain}")
    _cuda_arch_unpack(toolchain command nvcc)
    _cuda_arch_unpack(toolkit root host header ptxas cudart_file problem host_problem libc_clash)
    if("${toolkit.problem}${toolkit.host_problem}${toolkit.libc_clash}" STREQUAL "")
      set(files ${toolchain.command} ${toolchain.nvcc} "${toolkit.root}/bin/nvcc" "${toolkit.host}")
      list(APPEND files "${toolkit.header}" "${toolkit.ptxas}" "${toolkit.cudart_file}")
      list(APPEND files "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
      _cuda_arch_store_answer(toolkit-${name} "${key}" "${toolkit}" "${files}")
    endif()
  endif()
  set(${out} "${toolkit}" PARENT_SCOPE)
endfunction()

# Runs a tool of the toolchain. Sets <prefix>.status, .output and .errors.
function(_cuda_arch_run_tool prefix)
  # nvcc hands paths to a shell, so its source is named from within the folder that holds it.
  _cuda_arch_home(home)
  execute_process(
    COMMAND ${ARGN}
    WORKING_DIRECTORY "${home}/probe/toolchain"
    TIMEOUT 120
    RESULT_VARIABLE status
    OUTPUT_VARIABLE output
    ERROR_VARIABLE errors
  )
  set(${prefix}.status "${status}" PARENT_SCOPE)
  set(${prefix}.output "${output}" PARENT_SCOPE)
  set(${prefix}.errors "${errors}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_ask_compiler out toolchain)
  _cuda_arch_unpack(toolchain command)
  _cuda_arch_record(toolkit toolkit command "${toolchain.command}")
  # nvcc would add these flags to every question. Those that matter are passed on by hand.
  foreach(side IN ITEMS PREPEND APPEND)
    _cuda_arch_environment(NVCC_${side}_FLAGS)
    set(${side} "${env.NVCC_${side}_FLAGS}")
    unset(ENV{NVCC_${side}_FLAGS})
  endforeach()

  _cuda_arch_run_tool(asked ${toolchain.command} --version)
  if(asked.output MATCHES "release ([0-9]+\\.[0-9]+), V([0-9.]+)")
    _cuda_arch_record(
      toolkit "${toolkit}"
      kind nvcc title "nvcc ${CMAKE_MATCH_2}" version ${CMAKE_MATCH_2} release ${CMAKE_MATCH_1}
    )
    _cuda_arch_ask_nvcc(toolkit ${toolkit} ${toolchain} "${PREPEND}" "${APPEND}")
  elseif(asked.output MATCHES "clang version ([0-9.]+)")
    _cuda_arch_ask_clang(toolkit "${toolchain}" ${CMAKE_MATCH_1})
  else()
    _cuda_arch_first_error(reason "${asked.errors}${asked.output}" "${asked.status}")
    _cuda_arch_phrase(problem compiler-unknown command "${toolchain.command}" reason "${reason}")
    _cuda_arch_record(toolkit ${toolkit} problem ${problem})
  endif()

  foreach(side IN ITEMS PREPEND APPEND)
    if(NOT "${${side}}" STREQUAL "")
      set(ENV{NVCC_${side}_FLAGS} "${${side}}")
    endif()
  endforeach()
  set(${out} "${toolkit}" PARENT_SCOPE)
endfunction()

# Those of <flags> that decide which host compiler and headers are used, as a list.
function(_cuda_arch_toolchain_flags out flags)
  separate_arguments(words NATIVE_COMMAND "${flags}")
  set(
    with_value
    "-ccbin|--compiler-bindir|-I|--include-path|-isystem|-target-dir|--target-directory"
  )
  set(kept "")
  set(is_value FALSE)
  foreach(word IN LISTS words)
    if(is_value OR word MATCHES "^(${with_value})|^--?allow-unsupported|^-D__NV")
      list(APPEND kept "${word}")
    endif()
    set(is_value FALSE)
    if(word MATCHES "^(${with_value})$")
      set(is_value TRUE)
    endif()
  endforeach()
  set(${out} "${kept}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_with_ptxas out toolkit ptxas)
  set(release "")
  if(NOT ptxas STREQUAL "")
    _cuda_arch_run_tool(asked "${ptxas}" --version)
    if(asked.output MATCHES "release ([0-9]+\\.[0-9]+)")
      set(release ${CMAKE_MATCH_1})
    endif()
  endif()
  _cuda_arch_record(toolkit "${toolkit}" ptxas "${ptxas}" ptxas_release "${release}")
  set(${out} "${toolkit}" PARENT_SCOPE)
endfunction()

# What the preprocessor made of probe/toolchain/identify.cu.
function(_cuda_arch_read_identity out toolkit output errors status)
  # A line marker can come between a name and a value from a system header.
  string(REGEX MATCHALL "cuda_arch_[a-z]+[ \r\n]+(#[^\n]*\n)? *[A-Za-z0-9 ]+" marks "${output}")
  string(REGEX REPLACE "[ \r\n]+#[^\n]*\n *" " " marks "${marks}")
  if(marks MATCHES "cuda_arch_host ([A-Za-z]+ [0-9]+)")
    _cuda_arch_record(toolkit "${toolkit}" host_title "${CMAKE_MATCH_1}")
  endif()
  if(marks MATCHES "cuda_arch_cpu ([a-z0-9]+)")
    _cuda_arch_record(toolkit "${toolkit}" cpu ${CMAKE_MATCH_1})
  endif()
  set(glibc "")
  if(marks MATCHES "cuda_arch_glibc ([0-9]+) ([0-9]+)")
    set(glibc ${CMAKE_MATCH_1}.${CMAKE_MATCH_2})
  endif()
  if(marks MATCHES "cuda_arch_headers ([0-9]+)")
    _cuda_arch_unpack_release(release ${CMAKE_MATCH_1})
    string(REGEX MATCH "\"([^\"\n]*cuda_runtime_api\\.h)\"" header "${output}")
    string(REPLACE "\\\\" "/" header "${CMAKE_MATCH_1}")
    get_filename_component(header "${header}" ABSOLUTE)
    get_filename_component(folder "${header}" DIRECTORY)
    _cuda_arch_libc_clash(clash "${folder}/crt/math_functions.h" "${glibc}")
    _cuda_arch_record(
      toolkit "${toolkit}"
      header "${header}" header_release ${release} glibc "${glibc}" libc_clash "${clash}"
    )
  endif()
  if(NOT status EQUAL 0)
    _cuda_arch_first_error(reason "${errors}" "${status}")
    _cuda_arch_record(toolkit "${toolkit}" host_problem "${reason}")
  endif()
  set(${out} "${toolkit}" PARENT_SCOPE)
endfunction()

# The newest function that <header> declares in a way this glibc contradicts. The header is read,
# since distributions patch it.
function(_cuda_arch_libc_clash out header glibc)
  set(${out} "" PARENT_SCOPE)
  _cuda_arch_table_keys(functions libc_clashes)
  foreach(function IN LISTS functions)
    _cuda_arch_lookup(row libc_clashes ${function} glibc)
    if(glibc VERSION_GREATER_EQUAL row.glibc AND EXISTS "${header}")
      file(STRINGS "${header}" bare REGEX "^extern .* ${function}\\(double x\\);" LIMIT_COUNT 1)
      if(bare)
        set(${out} ${function} PARENT_SCOPE)
      endif()
    endif()
  endforeach()
endfunction()
