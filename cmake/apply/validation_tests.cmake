# Tests that prove the plan on real GPUs.
_cuda_arch_use(apply/allocation apply/context apply/test_context plan/plan)

#[=[
cuda_arch_add_validation_tests()

Adds CTest tests, labelled cuda-arch, that prove the plan on each visible GPU: which image runs,
values against the CPU, each feature, cuBLAS and cuSOLVER. With no GPU they are skipped, unless
CUDA_ARCH_DETECT_REQUIRE_GPU is on.
]=]
function(cuda_arch_add_validation_tests)
  _cuda_arch_enter()
  _cuda_arch_context_for(context cuda_arch_add_validation_tests)
  _cuda_arch_unpack(context outcome)
  _cuda_arch_unpack(context.outcome plan toolkit)
  _cuda_arch_usable_architectures(planned "${context.outcome}")
  if(ARGC GREATER 0)
    message(FATAL_ERROR "cuda_arch_add_validation_tests() takes no arguments.")
  elseif(planned STREQUAL "" OR TARGET cuda_arch_validate_kernels)
    return()
  endif()
  _cuda_arch_use(apply/validation_programs)
  _cuda_arch_need_cuda_enabled(cuda_arch_add_validation_tests)
  _cuda_arch_make_allocation_folder(${context})

  # Targets take the list that is in force, which the project may have changed since the include.
  _cuda_arch_validation_program(kernels "${context}")
  foreach(group IN ITEMS image values fp64 managed-memory fp16 tensor-cores bf16 fp8 clusters tma)
    _cuda_arch_validation_test(${group} kernels "${context}" "")
  endforeach()

  set(part "")
  if(planned)
    _cuda_arch_use(plan/select request/needs)
    _cuda_arch_record(needs needs features wgmma)
    _cuda_arch_narrow(part ${context.outcome.plan} ${needs} ${context.outcome.toolkit})
  endif()
  if(part MATCHES "^[0-9]+")
    set(capability ${CMAKE_MATCH_0})
    _cuda_arch_validation_program(wgmma "${context}")
    set_property(TARGET cuda_arch_validate_wgmma PROPERTY CUDA_ARCHITECTURES "${part}")
    target_compile_definitions(cuda_arch_validate_wgmma PRIVATE ONLY_CAPABILITY=${capability})
  endif()
  _cuda_arch_validation_test(wgmma wgmma "${context}" "the plan has no architecture with wgmma")

  _cuda_arch_library_program(cublas "cublas;cublaslt" "${context}")
  _cuda_arch_library_program(cusolver "cusolver;cublas" "${context}")
  _cuda_arch_validation_test(cublas cublas "${context}" "cuBLAS is not installed")
  _cuda_arch_validation_test(cusolver cusolver "${context}" "cuSOLVER is not installed")
  set(handles cublas)
  if(TARGET cuda_arch_validate_cusolver)
    set(handles cusolver)
  endif()
  _cuda_arch_validation_test(sanitizer ${handles} "${context}" "cuBLAS is not installed")
endfunction()
