# A test of what a built file holds.
_cuda_arch_use(apply/context apply/test_context apply/verify)

#[=[
cuda_arch_check_binary(<target>)

Adds the test cuda-arch.binary.<target>, which needs no GPU. It judges the built file as
cuda_arch_verify does, for every GPU that the plan is for.
]=]
function(cuda_arch_check_binary target)
  _cuda_arch_enter()
  _cuda_arch_context_for(context cuda_arch_check_binary)
  set(type "")
  if(TARGET ${target})
    get_target_property(type ${target} TYPE)
    get_target_property(name ${target} NAME)
  endif()
  if(NOT ARGC EQUAL 1 OR NOT type MATCHES "EXECUTABLE|(STATIC|SHARED|MODULE|OBJECT)_LIBRARY")
    message(FATAL_ERROR "cuda_arch_check_binary() takes one program or library target: ${ARGV}")
  endif()
  set(files "$<TARGET_FILE:${target}>")
  if(type STREQUAL "OBJECT_LIBRARY")
    set(files "")
  endif()
  _cuda_arch_manifest_path(manifest)
  _cuda_arch_test_command(
    command verify ${context} "-DMANIFEST=${manifest}" -DONLY=${name} "-DFILE=${files}"
  )
  add_test(NAME cuda-arch.binary.${target} COMMAND ${command})
  _cuda_arch_mark_test(cuda-arch.binary.${target})
  set_property(GLOBAL PROPERTY _CUDA_ARCH_CHECKS_BINARIES TRUE)
endfunction()
