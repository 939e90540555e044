# clang as the CUDA compiler: it builds what both it and its toolkit's ptxas know.
_cuda_arch_use(facts/files facts/toolkit)

function(_cuda_arch_ask_clang out toolchain version)
  _cuda_arch_unpack(toolchain command nvcc flags)
  _cuda_arch_phrase(problem clang-needs-toolkit command "${toolchain.command}")
  _cuda_arch_record(toolkit toolkit problem ${problem})
  if(NOT toolchain.nvcc STREQUAL "")
    _cuda_arch_record(beneath toolchain command "${toolchain.nvcc}" flags -allow-unsupported-compiler)
    _cuda_arch_ask_compiler(toolkit "${beneath}")
  endif()
  _cuda_arch_record(toolkit "${toolkit}" command "${toolchain.command}" kind clang)
  _cuda_arch_unpack(toolkit problem targets root release)
  if(NOT toolkit.problem STREQUAL "")
    set(${out} "${toolkit}" PARENT_SCOPE)
    return()
  endif()

  _cuda_arch_run_tool(cpus ${toolchain.command} --target=nvptx64 --print-supported-cpus)
  set(targets "")
  foreach(target IN LISTS toolkit.targets)
    if("${cpus.output}${cpus.errors}" MATCHES "sm_${target}[ \t\r\n]")
      list(APPEND targets ${target})
    endif()
  endforeach()
  # Debian's nvcc has no TOP, and keeps the tree that clang wants here.
  if(toolkit.root STREQUAL "")
    set(toolkit.root /usr/lib/cuda)
  endif()
  string(REGEX MATCH "^[0-9]+" lowest "${targets}")
  _cuda_arch_toolchain_flags(flags "${toolchain.flags}")
  _cuda_arch_run_tool(
    run ${toolchain.command} -x cuda "--cuda-path=${toolkit.root}" --cuda-gpu-arch=sm_${lowest}
    --cuda-host-only -w -E identify.cu -D__NV_NO_HOST_COMPILER_CHECK=1
    ${flags}
  )
  list(GET toolchain.command 0 host)
  _cuda_arch_record(
    toolkit "${toolkit}"
    title "clang ${version} with CUDA ${toolkit.release}" targets "${targets}" host "${host}"
    host_problem ""
  )
  _cuda_arch_read_identity(toolkit "${toolkit}" "${run.output}" "${run.errors}" "${run.status}")

  # clang takes ptxas from PATH when the toolkit's root has none.
  _cuda_arch_search_path(folders PATH)
  _cuda_arch_find_program(ptxas ptxas "${toolkit.root}/bin" ${folders})
  _cuda_arch_with_ptxas(toolkit "${toolkit}" "${ptxas}")
  _cuda_arch_record(toolkit "${toolkit}" libc_clash "")
  set(${out} "${toolkit}" PARENT_SCOPE)
endfunction()
