# A test of what a built file holds.
_cuda_arch_use(apply/context apply/test_context facts/store plan/plan)

#[=[
cuda_arch_check_binary(<target>)

Adds the test cuda-arch.binary.<target>, which needs no GPU: every container of device code in the
built file must cover the plan, but for parts that cuda_arch_select() narrowed on purpose.
]=]
function(cuda_arch_check_binary target)
  _cuda_arch_enter()
  _cuda_arch_context_for(context cuda_arch_check_binary)
  set(type "")
  if(TARGET ${target})
    get_target_property(type ${target} TYPE)
  endif()
  if(NOT ARGC EQUAL 1 OR NOT type MATCHES "EXECUTABLE|(STATIC|SHARED|MODULE|OBJECT)_LIBRARY")
    message(FATAL_ERROR "cuda_arch_check_binary() takes one program or library target: ${ARGV}")
  endif()
  _cuda_arch_unpack(context outcome)
  _cuda_arch_usable_architectures(planned "${context.outcome}")
  set(files "$<TARGET_FILE:${target}>")
  if(type STREQUAL "OBJECT_LIBRARY")
    set(files "$<TARGET_OBJECTS:${target}>")
  endif()

  string(MAKE_C_IDENTIFIER "${target}" name)
  set(facts "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/cuda-arch-binary-${name}-$<CONFIG>.txt")
  file(
    GENERATE OUTPUT "${facts}"
    CONTENT "${planned}\n$<TARGET_PROPERTY:${target},CUDA_ARCHITECTURES>\n${files}"
  )
  _cuda_arch_test_command(command check_binary ${context} "-DFACTS=${facts}")
  add_test(NAME cuda-arch.binary.${target} COMMAND ${command})
  _cuda_arch_mark_test(cuda-arch.binary.${target})
  set_property(GLOBAL PROPERTY _CUDA_ARCH_CHECKS_BINARIES TRUE)
endfunction()

# Parts may be narrowed after the test is added, so their lists are saved at the end of configure.
function(_cuda_arch_save_partial_lists)
  _cuda_arch_global(needed CHECKS_BINARIES)
  if(needed)
    _cuda_arch_global(lists SELECTED_LISTS)
    _cuda_arch_store_path(file partial-lists.txt)
    file(WRITE "${file}" "${lists}")
  endif()
endfunction()
