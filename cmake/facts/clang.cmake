# clang as the CUDA compiler: it builds what both it and its toolkit's ptxas know.
_cuda_arch_use(facts/files facts/toolkit)

function(_cuda_arch_ask_clang out toolchain version)
  _cuda_arch_unpack(toolchain command nvcc)
  _cuda_arch_phrase(problem clang-needs-toolkit command "${toolchain.command}")
  _cuda_arch_record(toolkit toolkit problem ${problem})
  if(NOT toolchain.nvcc STREQUAL "")
    _cuda_arch_record(beneath toolchain command "${toolchain.nvcc}" flags -allow-unsupported-compiler)
    _cuda_arch_ask_compiler(toolkit "${beneath}")
  endif()
  _cuda_arch_record(toolkit "${toolkit}" command "${toolchain.command}" kind clang)
  _cuda_arch_unpack(toolkit problem targets release)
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
  _cuda_arch_record(toolkit ${toolkit} targets "${targets}")
  _cuda_arch_clang_flags(flags ${toolkit} ${toolchain})
  _cuda_arch_run_tool(run ${toolchain.command} ${flags} --cuda-host-only -E -x cuda identify.cu)
  string(REGEX MATCH "unknown-cuda-version" is_newer_than_clang "${run.errors}")
  list(GET toolchain.command 0 host)
  _cuda_arch_record(
    toolkit "${toolkit}"
    title "clang ${version} with CUDA ${toolkit.release}" host "${host}" host_problem ""
    asked_host "" in_doubt "${is_newer_than_clang}"
  )
  _cuda_arch_read_identity(toolkit "${toolkit}" "${run.output}" "${run.errors}" "${run.status}")

  # clang takes ptxas from PATH when the toolkit's root has none.
  _cuda_arch_search_path(folders PATH)
  _cuda_arch_clang_root(root ${toolkit})
  _cuda_arch_find_program(ptxas ptxas "${root}/bin" ${folders})
  _cuda_arch_with_ptxas(toolkit "${toolkit}" "${ptxas}")
  _cuda_arch_record(toolkit "${toolkit}" libc_clash "")
  set(${out} "${toolkit}" PARENT_SCOPE)
endfunction()

# Debian's nvcc has no TOP, and keeps the tree that clang wants in another place.
function(_cuda_arch_clang_root out toolkit)
  _cuda_arch_unpack(toolkit root)
  if(toolkit.root STREQUAL "")
    set(toolkit.root /usr/lib/cuda)
  endif()
  set(${out} "${toolkit.root}" PARENT_SCOPE)
endfunction()

# The flags that have clang build for the lowest target of <toolkit>.
function(_cuda_arch_clang_flags out toolkit toolchain)
  _cuda_arch_unpack(toolkit targets)
  _cuda_arch_unpack(toolchain flags)
  _cuda_arch_clang_root(root ${toolkit})
  string(REGEX MATCH "^[0-9]+" lowest "${toolkit.targets}")
  separate_arguments(flags NATIVE_COMMAND "${toolchain.flags}")
  list(PREPEND flags "--cuda-path=${root}" --cuda-gpu-arch=sm_${lowest})
  set(${out} ${flags} -D__NV_NO_HOST_COMPILER_CHECK=1 PARENT_SCOPE)
endfunction()
