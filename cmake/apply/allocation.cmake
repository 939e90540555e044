# Has ctest/allocate.cmake share out the GPUs when CTest starts, since the build may have been
# configured elsewhere.
_cuda_arch_use(apply/test_context facts/program facts/store)

# CTest reads a folder's tests before its subfolders, so a subfolder's script can then give them
# their resources. This makes that subfolder, once for each folder with GPU tests.
function(_cuda_arch_make_allocation_folder context)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/cuda-arch-allocation")
  get_directory_property(made _CUDA_ARCH_LAUNCHER)
  if(made)
    return()
  endif()
  _cuda_arch_program_path(launcher launch)
  set_directory_properties(PROPERTIES _CUDA_ARCH_LAUNCHER "${launcher}")
  set_property(GLOBAL PROPERTY _CUDA_ARCH_HAS_GPU_TESTS TRUE)
  file(WRITE "${folder}/tests.txt" "\n")
  _cuda_arch_test_command(command allocate ${context} "-DFOLDER=${folder}" "-DLAUNCHER=${launcher}")
  list(JOIN command "]==] [==[" command)
  file(
    WRITE "${folder}/start.cmake"
    "set(ENV{CUDA_ARCH_RESOURCE_FILE} \"\${CTEST_RESOURCE_SPEC_FILE}\")\n"
    "execute_process(COMMAND [==[${command}]==] RESULT_VARIABLE failed ERROR_VARIABLE script)\n"
    "if(failed)\n  message(FATAL_ERROR \"\${script}\")\nendif()\n"
    "cmake_language(EVAL CODE \"\${script}\")\n"
  )
  add_subdirectory("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/empty_folder" "${folder}")
  set_property(DIRECTORY "${folder}" PROPERTY TEST_INCLUDE_FILES "${folder}/start.cmake")
endfunction()

# At the end of configure, notes whether the tests in <folders> have resources of their own, and has
# CTest end with what allocate.cmake has to say.
function(_cuda_arch_finish_gpu_tests folders)
  _cuda_arch_global(has_tests HAS_GPU_TESTS)
  if(NOT has_tests)
    return()
  endif()
  _cuda_arch_has_own_resources(has_own "${folders}")
  _cuda_arch_store_path(file own-resources.txt)
  file(WRITE "${file}" ${has_own})

  _cuda_arch_store_path(file last-words.txt)
  file(WRITE "${file}" "")
  set(line "list(APPEND CTEST_CUSTOM_POST_TEST [==[\"${CMAKE_COMMAND}\" -E cat \"${file}\"]==])\n")
  set(custom "${CMAKE_BINARY_DIR}/CTestCustom.cmake")
  set(text "")
  if(EXISTS "${custom}")
    file(READ "${custom}" text)
  endif()
  string(REGEX REPLACE "\nlist\\([^\n]*/last-words\\.txt[^\n]*\n" "" text "${text}")
  file(WRITE "${custom}" "${text}\n${line}")
endfunction()

# Whether a test generates CTest's resource file, or needs another kind of resource than `gpus`.
function(_cuda_arch_has_own_resources out folders)
  set(${out} TRUE PARENT_SCOPE)
  if(CMAKE_VERSION VERSION_LESS 3.28)
    set(folders "${CMAKE_BINARY_DIR}")
  endif()
  foreach(folder IN LISTS folders)
    get_directory_property(tests DIRECTORY "${folder}" TESTS)
    set(where "")
    if(NOT folder STREQUAL CMAKE_BINARY_DIR)
      set(where DIRECTORY "${folder}")
    endif()
    foreach(test IN LISTS tests)
      get_test_property("${test}" GENERATED_RESOURCE_SPEC_FILE ${where} generated)
      get_test_property("${test}" RESOURCE_GROUPS ${where} groups)
      string(REPLACE "gpus:" "" groups "${groups}")
      if(generated OR groups MATCHES ":")
        return()
      endif()
    endforeach()
  endforeach()
  set(${out} FALSE PARENT_SCOPE)
endfunction()
