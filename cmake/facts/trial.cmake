# Has toolkits compile and link a kernel. A success is kept while their files stay the same.
_cuda_arch_use(facts/clang facts/files facts/nvcc facts/program facts/store facts/toolkit)

# What a trial of <toolkit> beside <cxx> depends on besides files, as a name for its answer.
function(_cuda_arch_trial_name out toolkit cxx)
  _cuda_arch_unpack(toolkit toolchain stray_wheels)
  _cuda_arch_environment_key(key LIBRARY_PATH LD_LIBRARY_PATH)
  string(MD5 name "${toolkit.toolchain}${toolkit.stray_wheels}${cxx}${key}")
  set(${out} trial-${name} PARENT_SCOPE)
endfunction()

# The trial of <toolkit> that needs no repeating, or "".
function(_cuda_arch_earlier_trial out toolkit cxx)
  _cuda_arch_trial_name(name ${toolkit} "${cxx}")
  _cuda_arch_global(trial ${name})
  if(trial STREQUAL "")
    _cuda_arch_stored_answer(trial ${name} ${toolkit} ALWAYS)
  endif()
  set(${out} "${trial}" PARENT_SCOPE)
endfunction()

# Tries <toolkits> side by side. _cuda_arch_earlier_trial() then has the result of each.
function(_cuda_arch_try_toolkits toolkits cxx)
  _cuda_arch_home(home)
  _cuda_arch_scratch_path(scratch)
  file(COPY "${home}/probe/toolchain/" DESTINATION "${scratch}" NO_SOURCE_PERMISSIONS)
  _cuda_arch_build_kernels(built "${toolkits}" "${scratch}")
  set(statuses "${built.statuses}")
  list(LENGTH toolkits count)
  foreach(toolkit IN LISTS toolkits)
    list(POP_FRONT statuses status)
    # Their messages came mixed, so one that failed says it again alone.
    if(count GREATER 1 AND NOT status EQUAL 0)
      _cuda_arch_build_kernels(built ${toolkit} "${scratch}")
      set(status "${built.statuses}")
    endif()
    _cuda_arch_record(trial trial cxx "${cxx}")
    if(status EQUAL 0)
      _cuda_arch_try_companion(trial ${trial} ${toolkit} "${scratch}")
    else()
      _cuda_arch_kernel_command(command ${toolkit})
      _cuda_arch_failed_trial(trial ${trial} kernel "${command}" "${built.output}" "${status}")
    endif()
    _cuda_arch_keep_trial(${trial} ${toolkit})
  endforeach()
  file(REMOVE_RECURSE "${scratch}")
endfunction()

# Sets <prefix>.statuses and .output. nvcc hands paths to a shell, so it is given none.
function(_cuda_arch_build_kernels prefix toolkits folder)
  set(pipeline "")
  foreach(toolkit IN LISTS toolkits)
    _cuda_arch_kernel_command(command ${toolkit})
    string(MD5 program ${toolkit})
    list(APPEND pipeline COMMAND ${command} -o ${program})
  endforeach()
  execute_process(
    ${pipeline}
    WORKING_DIRECTORY "${folder}"
    TIMEOUT 300
    RESULTS_VARIABLE statuses
    OUTPUT_VARIABLE output
    ERROR_VARIABLE output
  )
  set(${prefix}.statuses "${statuses}" PARENT_SCOPE)
  set(${prefix}.output "${output}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_kernel_command out toolkit)
  _cuda_arch_unpack(toolkit toolchain kind library_folders)
  _cuda_arch_unpack(toolkit.toolchain command rest)
  set(libraries "${toolkit.library_folders}")
  list(TRANSFORM libraries PREPEND -L)
  if(toolkit.kind STREQUAL "clang")
    _cuda_arch_clang_flags(flags ${toolkit} ${toolkit.toolchain})
    list(APPEND libraries -lcudart_static)
    if(NOT CMAKE_HOST_WIN32)
      list(APPEND libraries -ldl -lrt -lpthread)
    endif()
  else()
    _cuda_arch_nvcc_flags(flags ${toolkit.toolchain})
  endif()
  set(command ${toolkit.toolchain.command} ${flags} ${toolkit.toolchain.rest} -w kernel.cu)
  set(${out} ${command} ${libraries} PARENT_SCOPE)
endfunction()

# CMake links a program of both languages with the C++ compiler, and puts the host compiler's
# library folders first. That needs trying only where their C++ libraries differ.
function(_cuda_arch_try_companion out trial toolkit folder)
  set(${out} ${trial} PARENT_SCOPE)
  _cuda_arch_unpack(trial cxx)
  _cuda_arch_unpack(toolkit host)
  _cuda_arch_cxx_libraries_differ(differ "${trial.cxx}" "${toolkit.host}")
  if(NOT differ)
    return()
  endif()
  _cuda_arch_own_link_flags(folders "${toolkit.host}")
  foreach(first IN ITEMS "${folders}" "")
    set(command ${trial.cxx} companion.cpp -w -o companion ${first})
    execute_process(
      COMMAND ${command}
      WORKING_DIRECTORY "${folder}"
      TIMEOUT 300
      RESULT_VARIABLE status
      OUTPUT_VARIABLE output
      ERROR_VARIABLE output
    )
    if(status EQUAL 0)
      # The failure counts only now that the C++ compiler has linked by itself.
      set(${out} ${trial} PARENT_SCOPE)
      return()
    endif()
    _cuda_arch_failed_trial(trial ${trial} cxx "${command}" "${output}" "${status}")
  endforeach()
endfunction()

# -L for each library folder of <compiler> that is not the system's.
function(_cuda_arch_own_link_flags out compiler)
  _cuda_arch_run_tool(asked "${compiler}" -print-search-dirs)
  string(REGEX REPLACE "^.*: =|\n" "" folders "${asked.output}")
  string(REPLACE ":" ";" folders "${folders}")
  set(flags "")
  foreach(folder IN LISTS folders)
    get_filename_component(folder "${folder}" ABSOLUTE)
    if(EXISTS "${folder}" AND NOT folder MATCHES "^(/usr)?/lib(64)?(/[^/]*-linux-[^/]*)?$")
      list(APPEND flags "-L${folder}")
    endif()
  endforeach()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_cxx_libraries_differ out cxx host)
  _cuda_arch_cxx_library(projects "${cxx}")
  _cuda_arch_cxx_library(hosts "${host}")
  set(${out} TRUE PARENT_SCOPE)
  if(projects STREQUAL "" OR hosts STREQUAL "" OR projects STREQUAL hosts)
    set(${out} FALSE PARENT_SCOPE)
  endif()
endfunction()

# The real file of GCC's C++ library that <compiler> links, or "".
function(_cuda_arch_cxx_library out compiler)
  set(${out} "" PARENT_SCOPE)
  if(NOT compiler STREQUAL "" AND NOT CMAKE_HOST_WIN32)
    _cuda_arch_run_tool(asked ${compiler} -print-file-name=libstdc++.so)
    if(asked.output MATCHES "^/[^\n]*")
      get_filename_component(file "${CMAKE_MATCH_0}" REALPATH)
      set(${out} "${file}" PARENT_SCOPE)
    endif()
  endif()
endfunction()

function(_cuda_arch_failed_trial out trial stage command output status)
  list(JOIN command " " command)
  string(MD5 name "${command}")
  string(SUBSTRING ${name} 0 8 name)
  _cuda_arch_write_log(log ${stage}-${name} "${command}\n${output}\nResult: ${status}\n")
  _cuda_arch_first_error(error "${output}" "${status}")
  set(problem "")
  _cuda_arch_name_memory_limit(problem "${output}")
  _cuda_arch_record(
    trial ${trial} failed ${stage} error "${error}" log "${log}" problem "${problem}"
  )
  set(${out} ${trial} PARENT_SCOPE)
endfunction()

# A failure is kept for this run alone, since what mends it may be in any file.
function(_cuda_arch_keep_trial trial toolkit)
  _cuda_arch_unpack(trial failed cxx)
  _cuda_arch_trial_name(name ${toolkit} "${trial.cxx}")
  set_property(GLOBAL PROPERTY _CUDA_ARCH_${name} ${trial})
  if(NOT trial.failed STREQUAL "")
    return()
  endif()
  _cuda_arch_unpack(toolkit root header library_folders)
  _cuda_arch_toolkit_files(files ${toolkit})
  _cuda_arch_home(home)
  get_filename_component(headers "${toolkit.header}" DIRECTORY)
  list(APPEND files ${trial.cxx} "${home}/probe/toolchain/kernel.cu" /usr/include/features.h)
  list(
    APPEND
    files
    "${toolkit.root}/bin"
    "${toolkit.root}/nvvm/bin/cicc"
    ${toolkit.library_folders}
  )
  list(APPEND files "${headers}/crt/host_config.h" "${headers}/crt/host_runtime.h")
  # A folder's time changes when a file in it comes or goes.
  list(APPEND files "${headers}" "${headers}/crt" "${toolkit.root}/nvvm/libdevice")
  _cuda_arch_store_answer(${name} ${toolkit} ${trial} "${files}")
endfunction()
