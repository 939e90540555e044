# Judges libraries: that what loads fits the headers, the toolkit and each other.

# "cuBLAS 12.8.4 (/x/libcublas.so.12)"
function(_cuda_arch_library_label out library)
  _cuda_arch_unpack(library name version file)
  _cuda_arch_lookup(row libraries ${library.name} title)
  string(STRIP "${row.title} ${library.version}" label)
  if(NOT library.file STREQUAL "")
    string(APPEND label " (${library.file})")
  endif()
  set(${out} "${label}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_library_named out libraries name)
  list(FILTER libraries INCLUDE REGEX "&name=${name}(&|$)")
  set(${out} "${libraries}" PARENT_SCOPE)
endfunction()

# Whether code can be compiled against it and linked to it.
function(_cuda_arch_library_is_installed out library)
  _cuda_arch_unpack(library header link_file)
  set(${out} TRUE PARENT_SCOPE)
  if(library.header STREQUAL "" OR library.link_file STREQUAL "")
    set(${out} FALSE PARENT_SCOPE)
  endif()
endfunction()

# What is wrong with one library by itself, as a sentence; or "". A newer minor version is fine.
function(_cuda_arch_library_fault out library release)
  _cuda_arch_unpack(library version header_version error built_for)
  set(${out} "" PARENT_SCOPE)
  if("${library.error}${library.built_for}${library.version}" STREQUAL library.header_version)
    return()
  endif()
  _cuda_arch_unpack(library header)
  _cuda_arch_library_label(label "${library}")
  _cuda_arch_release(loads "${library.version}")
  _cuda_arch_release(expects "${library.header_version}")
  string(REGEX MATCH "^[0-9]+" expected_major "${expects}")
  string(REGEX MATCH "^[0-9]+" cuda_major "${release}")
  set(fault "")
  if(NOT library.error STREQUAL "")
    set(fault "${label} does not load: ${library.error}")
  elseif(
    loads
    AND expects
    AND (loads VERSION_LESS expects OR NOT loads MATCHES "^${expected_major}\\.")
  )
    set(
      fault
      "${label} loads, but code is compiled against ${library.header_version} (${library.header})"
    )
  elseif(library.built_for AND NOT library.built_for MATCHES "^${cuda_major}\\.")
    set(fault "${label} was built for CUDA ${library.built_for}, and the toolkit is ${release}")
  endif()
  set(${out} "${fault}" PARENT_SCOPE)
endfunction()

# One library-mismatch for everything that is wrong with <names> and what they load: such faults
# nearly always have one cause, a foreign folder on the search path.
function(
  _cuda_arch_mismatch_finding
  out
  libraries
  names
  severity
  toolkit
)
  _cuda_arch_unpack(toolkit release)
  set(faults "")
  foreach(library IN LISTS libraries)
    _cuda_arch_library_fault(fault "${library}" ${toolkit.release})
    string(APPEND faults "${fault}")
  endforeach()
  if(faults STREQUAL "")
    set(${out} "" PARENT_SCOPE)
    return()
  endif()

  set(lines "")
  set(foreign "")
  set(own_folder "")
  foreach(name IN LISTS names)
    _cuda_arch_library_named(root "${libraries}" ${name})
    _cuda_arch_library_is_installed(installed "${root}")
    if(NOT installed)
      continue()
    endif()
    _cuda_arch_unpack(root link_file error)
    get_filename_component(folder "${root.link_file}" DIRECTORY)
    _cuda_arch_library_label(root_label "${root}")
    _cuda_arch_lookup(row libraries ${name} needs)
    string(REPLACE " " ";" needs "${row.needs}")
    set(culprits "")
    foreach(member IN LISTS name needs)
      _cuda_arch_library_named(library "${libraries}" ${member})
      _cuda_arch_unpack(library entry is_foreign)
      _cuda_arch_library_fault(fault "${library}" ${toolkit.release})
      _cuda_arch_library_label(label "${library}")
      if(fault STREQUAL "" AND NOT (library.is_foreign AND root.error))
        continue()
      endif()
      string(FIND "${lines}" "${fault}" told)
      if(told EQUAL -1)
        _cuda_arch_extend(lines "\n" "${fault}.")
      endif()
      if(NOT member STREQUAL name)
        _cuda_arch_extend(culprits " and " "${label}")
      endif()
      if(library.is_foreign)
        list(APPEND foreign "${library.entry}")
      endif()
      set(own_folder "${folder}")
    endforeach()
    if(NOT culprits STREQUAL "")
      _cuda_arch_extend(lines "\n" "${root_label} would run on ${culprits}.")
    endif()
  endforeach()

  set(finding "")
  if(NOT lines STREQUAL "")
    set(variable LD_LIBRARY_PATH)
    if(CMAKE_HOST_WIN32)
      set(variable PATH)
    endif()
    set(fix "install these libraries in the versions that belong to CUDA ${toolkit.release}")
    if(NOT foreign STREQUAL "")
      list(REMOVE_DUPLICATES foreign)
      list(JOIN foreign " and " foreign)
      string(APPEND lines "\nThe ${variable} entry ${foreign} comes first.")
      set(fix "take ${foreign} off ${variable}, or put ${own_folder} before it")
    endif()
    _cuda_arch_add_finding(finding library-mismatch SEVERITY ${severity} "${lines}" FIX "${fix}")
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

# Errors for the <required> libraries: records of name and minimum.
function(_cuda_arch_required_library_findings out libraries required toolkit)
  _cuda_arch_unpack(toolkit title release)
  _cuda_arch_pluck(names "${required}" name)
  _cuda_arch_mismatch_finding(findings "${libraries}" "${names}" error "${toolkit}")
  foreach(need IN LISTS required)
    _cuda_arch_unpack(need name minimum)
    _cuda_arch_lookup(row libraries ${need.name} title header file package)
    _cuda_arch_library_named(library "${libraries}" ${need.name})
    _cuda_arch_unpack(library header version)
    _cuda_arch_library_is_installed(installed "${library}")
    # A library does not tell its build number, so parts beyond those that it gives cannot count.
    set(newest_possible "${library.version}.999999")
    _cuda_arch_library_too_early(too_early ${need.name} "${toolkit}")
    set(install "conda install -c conda-forge ${row.package} cuda-version=${toolkit.release}")
    if(too_early)
      list(APPEND findings "${too_early}")
    elseif(NOT installed)
      set(part "lib${row.file}")
      if(library.header STREQUAL "")
        set(part "${row.header}")
      endif()
      _cuda_arch_add_finding(
        findings library-missing
        "${row.title} is required, but ${part} is neither beside ${toolkit.title} nor in a usual place."
        FIX "install it, as with: ${install}; or add its folder to CMAKE_PREFIX_PATH"
      )
    elseif(library.version AND newest_possible VERSION_LESS need.minimum)
      _cuda_arch_library_label(label "${library}")
      _cuda_arch_add_finding(
        findings library-mismatch SEVERITY error
        "${label} is older than the ${need.minimum} that is required. A library's version is not "
        "its toolkit's."
        FIX "use a toolkit that brings ${row.title} ${need.minimum} or newer"
      )
    endif()
  endforeach()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()

# library-missing if the toolkit is older than the library, else "".
function(_cuda_arch_library_too_early out name toolkit)
  _cuda_arch_unpack(toolkit release)
  _cuda_arch_lookup(row libraries ${name} title first)
  set(finding "")
  if(toolkit.release VERSION_LESS row.first)
    _cuda_arch_add_finding(
      finding library-missing
      "CUDA ${toolkit.release} has no ${row.title}: it came with ${row.first}."
      FIX "use CUDA ${row.first} or newer"
    )
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_library_is_the_toolkits out library toolkit)
  _cuda_arch_unpack(library name is_foreign link_file)
  _cuda_arch_unpack(toolkit library_folders)
  _cuda_arch_lookup(row libraries ${library.name} first)
  get_filename_component(folder "${library.link_file}" DIRECTORY)
  set(${out} FALSE PARENT_SCOPE)
  if(row.first AND folder IN_LIST toolkit.library_folders AND NOT library.is_foreign)
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()
