# Reads what some code needs: features, a lowest capability, and the targets it was written for.
_cuda_arch_use(data/features data/libraries request/parse request/settings)

_cuda_arch_declare(
  needs
  [[
  features     rows of data/features.cmake
  minimum      the lowest capability, or 0
  written_for  a request: the GPUs that the code was written for
  supported    that request as targets (plan/select.cmake); empty means any
  required     libraries, as requirements
  findings     bad-request, for each of those that cannot be read
]]
)

# The needs that the arguments of cuda_arch_select() state.
function(_cuda_arch_parse_needs out features minimum architectures source)
  set(findings "")
  _cuda_arch_table_keys(known features)
  _cuda_arch_parse_names(features findings "${features}" "${known}" "a feature")
  set(lowest 0)
  if(NOT minimum STREQUAL "")
    _cuda_arch_parse_minimum(lowest findings "${minimum}" "MINIMUM of ${source}")
  endif()
  _cuda_arch_parse_request(supported "${architectures}" "ARCHITECTURES of ${source}")
  _cuda_arch_unpack(supported findings)
  list(APPEND findings ${supported.findings})
  _cuda_arch_record(
    needs needs
    features "${features}" minimum ${lowest} written_for "${supported}" findings "${findings}"
  )
  set(${out} "${needs}" PARENT_SCOPE)
endfunction()

# The libraries that can be asked for by name: those that have a package.
function(_cuda_arch_library_names out)
  _cuda_arch_table_keys(libraries libraries)
  set(names "")
  foreach(name IN LISTS libraries)
    _cuda_arch_lookup(row libraries ${name} package)
    if(row.package)
      list(APPEND names ${name})
    endif()
  endforeach()
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

# The needs in cublas;12.8;cusolver.
function(_cuda_arch_parse_libraries out words)
  _cuda_arch_library_names(known)
  set(required "")
  set(findings "")
  set(names "")
  foreach(word IN LISTS words)
    if(word MATCHES "^[0-9]+(\\.[0-9]+)*$" AND names)
      list(POP_BACK required last)
      _cuda_arch_record(more ${last} minimum ${word})
      set(names "")
    else()
      string(REGEX REPLACE "^CUDA::" "" word "${word}")
      _cuda_arch_parse_names(names findings "${word}" "${known}" "a CUDA library")
      _cuda_arch_requirements(more "${names}")
    endif()
    list(APPEND required ${more})
  endforeach()
  _cuda_arch_record(needs needs required "${required}" findings "${findings}")
  set(${out} ${needs} PARENT_SCOPE)
endfunction()

function(_cuda_arch_requirements out names)
  set(required "")
  foreach(name IN LISTS names)
    _cuda_arch_record(requirement requirement name ${name})
    list(APPEND required ${requirement})
  endforeach()
  set(${out} "${required}" PARENT_SCOPE)
endfunction()
