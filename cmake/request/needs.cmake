# Reads what some code needs: features, bounds on the capability, and the targets it was written for.
_cuda_arch_use(
  data/capabilities data/features data/libraries request/images request/parse request/settings
)

_cuda_arch_declare(
  needs
  [[
  features     rows of data/features.cmake
  minimum      the lowest capability, or 0
  maximum      the highest, or ""
  written_for  a request: the code's own architectures, with PTX only where it was asked for
  supported    that request as images (plan/served.cmake); empty means any
  left_out     a request: the generations that the code is not for, and code whose GPUs it is not for
  excluded     the capabilities that it is not for; plan/served.cmake adds those of left_out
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
  _cuda_arch_parse_entries(supported "${architectures}" "ARCHITECTURES of ${source}")
  _cuda_arch_unpack(supported findings)
  list(APPEND findings ${supported.findings})
  _cuda_arch_record(
    needs needs
    features "${features}" minimum ${lowest} written_for "${supported}" findings "${findings}"
  )
  set(${out} "${needs}" PARENT_SCOPE)
endfunction()

# <needs> with MAXIMUM and EXCLUDE. A bare capability leaves out only itself.
function(_cuda_arch_parse_limits out needs maximum exclude source)
  _cuda_arch_unpack(needs findings)
  set(highest "")
  if(NOT maximum STREQUAL "")
    _cuda_arch_parse_minimum(highest needs.findings "${maximum}" "MAXIMUM of ${source}")
  endif()
  _cuda_arch_parse_entries(left_out "${exclude}" "EXCLUDE of ${source}")
  _cuda_arch_unpack(left_out images findings)
  _cuda_arch_plain_text(text "${exclude}")
  string(REPLACE "." "" text " ${text}")
  set(code "")
  set(excluded "")
  foreach(image IN LISTS left_out.images)
    _cuda_arch_split_image(image ${image})
    if(image STREQUAL "${image.capability}-real" AND NOT text MATCHES "[^0-9]${image}")
      list(APPEND excluded ${image.capability})
    else()
      list(APPEND code ${image})
    endif()
  endforeach()
  list(APPEND needs.findings ${left_out.findings})
  _cuda_arch_record(left_out ${left_out} images "${code}")
  _cuda_arch_record(
    needs ${needs}
    maximum "${highest}" left_out ${left_out} excluded "${excluded}" findings "${needs.findings}"
  )
  set(${out} ${needs} PARENT_SCOPE)
endfunction()

# A request in which only entries that say so have PTX: a bare 80 stands for its machine code.
function(_cuda_arch_parse_entries out text source)
  _cuda_arch_parse_request(request "${text}" "${source}")
  _cuda_arch_unpack(request images)
  _cuda_arch_plain_text(plain "${text}")
  string(REPLACE "." "" plain " ${plain} ")
  set(images "")
  foreach(image IN LISTS request.images)
    _cuda_arch_split_image(image ${image})
    set(says_ptx "[^0-9]${image.target}(-virtual| *\\+ *ptx)|compute[-_]?${image.target}[ ,]")
    if(image.form STREQUAL "real" OR plain MATCHES "${says_ptx}")
      list(APPEND images ${image})
    endif()
  endforeach()
  # Hopper+PTX: the PTX of the generation's newest GPU.
  _cuda_arch_table_keys(capabilities capabilities)
  list(REVERSE capabilities)
  foreach(capability IN LISTS capabilities)
    if(NOT plain MATCHES "[a-z][a-z] *\\+ *ptx")
      break()
    endif()
    _cuda_arch_lookup(row capabilities ${capability} generation kind)
    if(NOT row.kind STREQUAL "tegra" AND plain MATCHES "${row.generation} *\\+ *ptx")
      list(APPEND images ${capability}-virtual)
      string(REPLACE "${CMAKE_MATCH_0}" "" plain "${plain}")
    endif()
  endforeach()
  _cuda_arch_record(request ${request} images "${images}")
  set(${out} ${request} PARENT_SCOPE)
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
