# The programs that cuda_arch_add_validation_tests() builds, and the tests that run them.
_cuda_arch_use(apply/test_context data/features facts/files plan/libraries)

function(_cuda_arch_validation_program name context)
  _cuda_arch_unpack(context outcome)
  _cuda_arch_unpack(context.outcome toolkit)
  _cuda_arch_unpack(context.outcome.toolkit release)
  _cuda_arch_home(home)
  set(target cuda_arch_validate_${name})
  add_executable(${target} "${home}/probe/validate/${name}.cu")
  target_compile_features(${target} PRIVATE cuda_std_17)
  set_target_properties(
    ${target}
    PROPERTIES
      FOLDER CudaArchDetect
      CUDA_SEPARABLE_COMPILATION OFF
      RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/cuda-arch"
  )
  _cuda_arch_table_keys(features features)
  foreach(feature IN LISTS features)
    _cuda_arch_use(plan/eligible)
    _cuda_arch_feature_minimum(minimum ${feature} ${context.outcome.toolkit.release})
    if(minimum)
      string(MAKE_C_IDENTIFIER "MINIMUM_${feature}" macro)
      string(TOUPPER ${macro} macro)
      target_compile_definitions(${target} PRIVATE ${macro}=${minimum})
    endif()
  endforeach()
endfunction()

# A program that links the libraries <names>, if they are all installed.
function(_cuda_arch_library_program name names context)
  _cuda_arch_unpack(context outcome)
  _cuda_arch_unpack(context.outcome libraries)
  set(files "")
  set(folders "")
  set(includes "")
  foreach(needed IN LISTS names)
    _cuda_arch_library_named(library "${context.outcome.libraries}" ${needed})
    _cuda_arch_library_is_installed(installed "${library}")
    if(NOT installed)
      return()
    endif()
    _cuda_arch_unpack(library link_file header)
    get_filename_component(folder "${library.link_file}" DIRECTORY)
    get_filename_component(include "${library.header}" DIRECTORY)
    list(APPEND files "${library.link_file}")
    list(APPEND folders "${folder}")
    list(APPEND includes "${include}")
  endforeach()

  set(target cuda_arch_validate_${name})
  _cuda_arch_validation_program(${name} "${context}")
  target_link_libraries(${target} PRIVATE ${files})
  list(REMOVE_ITEM includes /usr/include)
  target_include_directories(${target} SYSTEM PRIVATE ${includes})
  set_property(TARGET ${target} APPEND PROPERTY BUILD_RPATH ${folders})
  # It has no kernels, so one architecture is as good as many, and quicker to compile.
  if("${CMAKE_CUDA_ARCHITECTURES}" MATCHES "^([0-9][^;]*);")
    set_property(TARGET ${target} PROPERTY CUDA_ARCHITECTURES "${CMAKE_MATCH_1}")
  endif()
endfunction()

# The test cuda-arch.<group>. If its program was not made, it is skipped with the reason <absent>.
function(_cuda_arch_validation_test group name context absent)
  _cuda_arch_unpack(context outcome)
  _cuda_arch_unpack(context.outcome plan machine)
  _cuda_arch_unpack(context.outcome.plan architectures)
  set(options -DGROUP=${group})
  if(TARGET cuda_arch_validate_${name})
    string(REPLACE ";" "," promised "${context.outcome.plan.architectures}")
    list(
      APPEND
      options
      "-DPROGRAM=$<TARGET_FILE:cuda_arch_validate_${name}>"
      -DPROMISED=${promised}
    )
  else()
    list(APPEND options "-DABSENT=${absent}")
  endif()
  _cuda_arch_test_command(command validate "${context}" ${options})
  add_test(NAME cuda-arch.${group} COMMAND ${command})
  _cuda_arch_mark_test(cuda-arch.${group})
  set_tests_properties(cuda-arch.${group} PROPERTIES TIMEOUT 300)
  # A GPU in exclusive mode takes one process at a time.
  _cuda_arch_unpack(context.outcome.machine platform)
  if("exclusive" IN_LIST context.outcome.machine.platform)
    set_tests_properties(cuda-arch.${group} PROPERTIES RUN_SERIAL TRUE)
  endif()
endfunction()
