# Each folder that includes the module has a context, which also serves the folders below it.
_cuda_arch_use(apply/announce)

_cuda_arch_declare(
  context
  [[
  folder        the build folder that included the module
  settings      what it was planned with
  outcome       what came of that
  applied       the CMAKE_CUDA_ARCHITECTURES that the include left
  project_list  the one that the project had set before
  inputs        a digest of what the project may change between two includes
]]
)

# The context of <folder>, or "" if the module was not included there or above.
function(_cuda_arch_context_of out folder)
  set(context "")
  while(NOT folder STREQUAL "" AND context STREQUAL "")
    get_directory_property(context DIRECTORY "${folder}" _CUDA_ARCH_CONTEXT)
    get_directory_property(folder DIRECTORY "${folder}" PARENT_DIRECTORY)
  endwhile()
  set(${out} "${context}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_context_or_main out folder)
  _cuda_arch_context_of(context "${folder}")
  if(context STREQUAL "")
    _cuda_arch_global(context MAIN_CONTEXT)
  endif()
  set(${out} ${context} PARENT_SCOPE)
endfunction()

# The context for a public command, which is no use without one.
function(_cuda_arch_context_for out command)
  _cuda_arch_release_held_back()
  _cuda_arch_context_of(context "${CMAKE_CURRENT_SOURCE_DIR}")
  if(context STREQUAL "")
    message(
      FATAL_ERROR
      "${command}() needs include(CudaArchDetect) first, in this folder or above."
    )
  endif()
  set(${out} ${context} PARENT_SCOPE)
endfunction()
