# Reads what some code needs: features, a lowest capability, and the targets it was written for.

# A record of features, minimum, written_for (a request) and findings.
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
    needs ""
    features "${features}" minimum ${lowest} written_for "${supported}" findings "${findings}"
  )
  set(${out} "${needs}" PARENT_SCOPE)
endfunction()

# The libraries that can be asked for by name: those whose last cell names a package.
function(_cuda_arch_library_names out)
  _cuda_arch_global(rows ROWS_libraries)
  string(REGEX MATCHALL "[^\n]+" names "${rows}")
  list(FILTER names EXCLUDE REGEX "\\|$")
  list(TRANSFORM names REPLACE "\\|.*" "")
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

# cublas;12.8;cusolver -> a record of required (records of name and minimum) and findings.
function(_cuda_arch_parse_libraries out words)
  _cuda_arch_library_names(known)
  set(required "")
  set(findings "")
  foreach(word IN LISTS words)
    if(word MATCHES "^[0-9]+(\\.[0-9]+)*$" AND required MATCHES "&name=[a-z]+$")
      string(APPEND required "&minimum=${word}")
    else()
      string(REGEX REPLACE "^CUDA::" "" word "${word}")
      _cuda_arch_parse_names(names findings "${word}" "${known}" "a CUDA library")
      list(TRANSFORM names PREPEND "&name=")
      list(APPEND required ${names})
    endif()
  endforeach()
  _cuda_arch_record(parsed "" required "${required}" findings "${findings}")
  set(${out} "${parsed}" PARENT_SCOPE)
endfunction()
