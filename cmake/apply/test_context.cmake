# Hands what configure knew to the scripts under cmake/ctest, which run when the tests do.
_cuda_arch_use(facts/files facts/store)

# The command that runs cmake/ctest/<script>.cmake with this folder's context. Further arguments
# are -D options.
function(_cuda_arch_test_command out script context)
  _cuda_arch_unpack(context outcome settings)
  _cuda_arch_unpack(context.outcome toolkit)
  _cuda_arch_store_path(store "")
  _cuda_arch_global(compiler COMPILER)
  _cuda_arch_record(
    saved script_context
    settings "${context.settings}" toolkit "${context.outcome.toolkit}" store "${store}"
    compiler "${compiler}" folders "${CMAKE_SOURCE_DIR};${CMAKE_BINARY_DIR}"
  )
  string(MD5 name "${CMAKE_CURRENT_BINARY_DIR}")
  _cuda_arch_store_path(file "tests-${name}.txt")
  _cuda_arch_global(written SCRIPT_CONTEXT_${name})
  if(NOT written STREQUAL saved)
    set_property(GLOBAL PROPERTY _CUDA_ARCH_SCRIPT_CONTEXT_${name} ${saved})
    _cuda_arch_write_value("${file}" ${saved})
  endif()
  _cuda_arch_home(home)
  set(
    ${out}
    "${CMAKE_COMMAND}"
    "-DCONTEXT=${file}"
    ${ARGN}
    -P
    "${home}/cmake/ctest/${script}.cmake"
    PARENT_SCOPE
  )
endfunction()

# Makes <test> one of ours. A script cannot choose its exit status, so it skips by what it prints.
function(_cuda_arch_mark_test test)
  set_tests_properties(
    "${test}"
    PROPERTIES LABELS cuda-arch SKIP_REGULAR_EXPRESSION "(^|\n)Skipped: "
  )
endfunction()

# The compute-sanitizer that goes with the toolkit, or else one on PATH; or "".
function(_cuda_arch_find_sanitizer out toolkit)
  _cuda_arch_unpack(toolkit root)
  string(REGEX REPLACE "/targets/[^/]+$" "" root "${toolkit.root}")
  _cuda_arch_search_path(folders PATH)
  _cuda_arch_find_program(
    found compute-sanitizer "${root}/bin" "${root}/compute-sanitizer" ${folders}
  )
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_need_cuda_enabled command)
  if(NOT CMAKE_CUDA_COMPILER_LOADED)
    message(FATAL_ERROR "${command}() needs CUDA enabled first, by project() or enable_language().")
  endif()
endfunction()
