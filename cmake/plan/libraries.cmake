# Judges libraries: that what loads fits the headers, the toolkit and each other.
_cuda_arch_use(data/libraries facts/files plan/driver_findings)

function(_cuda_arch_library_named out libraries name)
  _cuda_arch_where(libraries "${libraries}" name ${name})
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

# What is wrong with one library by itself, as a phrase; or "". A newer minor version is fine.
function(_cuda_arch_library_fault out library release)
  _cuda_arch_unpack(library version header_version error built_for)
  set(${out} "" PARENT_SCOPE)
  if("${library.error}${library.built_for}${library.version}" STREQUAL library.header_version)
    return()
  endif()
  _cuda_arch_unpack(library header)
  _cuda_arch_release(loads "${library.version}")
  _cuda_arch_release(expects "${library.header_version}")
  string(REGEX MATCH "^[0-9]+" expected_major "${expects}")
  string(REGEX MATCH "^[0-9]+" cuda_major "${release}")
  set(fault "")
  if(NOT library.error STREQUAL "")
    _cuda_arch_phrase(fault library-does-not-load library ${library} error "${library.error}")
  elseif(
    loads
    AND expects
    AND (loads VERSION_LESS expects OR NOT loads MATCHES "^${expected_major}\\.")
  )
    _cuda_arch_phrase(
      fault library-unlike-header
      library ${library} version ${library.header_version} header "${library.header}"
    )
  elseif(library.built_for AND NOT library.built_for MATCHES "^${cuda_major}\\.")
    _cuda_arch_phrase(
      fault library-for-other-cuda
      library ${library} built_for ${library.built_for} release ${release}
    )
  endif()
  set(${out} "${fault}" PARENT_SCOPE)
endfunction()

# Those of <root> and what it loads that are at fault. Where <root> does not load, so is anything
# that the search path put first.
function(_cuda_arch_libraries_at_fault out root libraries release)
  _cuda_arch_unpack(root name error)
  _cuda_arch_lookup(row libraries ${root.name} needs)
  string(REPLACE " " ";" needs "${row.needs}")
  set(at_fault "")
  foreach(name IN LISTS root.name needs)
    _cuda_arch_library_named(library "${libraries}" ${name})
    _cuda_arch_unpack(library is_foreign)
    _cuda_arch_library_fault(fault "${library}" ${release})
    if(fault OR (library.is_foreign AND root.error))
      list(APPEND at_fault ${library})
    endif()
  endforeach()
  set(${out} "${at_fault}" PARENT_SCOPE)
endfunction()

# One library-mismatch for everything that is wrong with <names> and what they load: such faults
# nearly always have one cause, a foreign folder on the search path.
function(_cuda_arch_mismatch_finding out libraries names severity toolkit)
  _cuda_arch_unpack(toolkit release)
  set(${out} "" PARENT_SCOPE)
  set(faults "")
  foreach(library IN LISTS libraries)
    _cuda_arch_library_fault(fault ${library} ${toolkit.release})
    list(APPEND faults ${fault})
  endforeach()
  if(faults STREQUAL "")
    return()
  endif()

  set(faults "")
  set(foreign "")
  foreach(name IN LISTS names)
    _cuda_arch_library_named(root "${libraries}" ${name})
    _cuda_arch_library_is_installed(installed "${root}")
    if(NOT installed)
      continue()
    endif()
    _cuda_arch_libraries_at_fault(at_fault ${root} "${libraries}" ${toolkit.release})
    foreach(library IN LISTS at_fault)
      _cuda_arch_library_fault(fault ${library} ${toolkit.release})
      list(APPEND faults ${fault})
      _cuda_arch_unpack(root link_file)
      get_filename_component(own_folder "${root.link_file}" DIRECTORY)
    endforeach()
    _cuda_arch_where(put_first "${at_fault}" is_foreign 1)
    list(APPEND foreign ${put_first})
    list(REMOVE_ITEM at_fault ${root})
    if(at_fault)
      _cuda_arch_phrase(fault library-would-run-on library ${root} others "${at_fault}")
      list(APPEND faults ${fault})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES faults)
  if(faults STREQUAL "")
    return()
  endif()

  _cuda_arch_pluck(entries "${foreign}" entry)
  list(REMOVE_DUPLICATES entries)
  _cuda_arch_library_path_variable(variable)
  _cuda_arch_phrase(
    reorder reorder-library-path entries "${entries}" variable ${variable} own "${own_folder}"
  )
  set(remedy VARIABLE ${reorder})
  if(entries STREQUAL "")
    set(remedy INSTALL install-matching-libraries release ${toolkit.release})
  elseif(variable STREQUAL "LD_LIBRARY_PATH")
    _cuda_arch_search_path(path ${variable})
    _cuda_arch_leave_library_path(leave "${entries}" "${path}")
    set(remedy VARIABLE ${leave} VARIABLE put-first-on-library-path folder "${own_folder}")
  endif()
  set(finding "")
  _cuda_arch_add_finding(
    finding library-mismatch library-faults SEVERITY ${severity}
    faults "${faults}" variable ${variable} entries "${entries}" ${remedy}
  )
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

# Errors for the <required> libraries: records of name and minimum.
function(_cuda_arch_required_library_findings out libraries required toolkit)
  _cuda_arch_unpack(toolkit release)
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
    if(too_early)
      list(APPEND findings "${too_early}")
    elseif(NOT installed)
      set(part "lib${row.file}")
      if(library.header STREQUAL "")
        set(part "${row.header}")
      endif()
      _cuda_arch_add_finding(
        findings library-missing library-missing title ${row.title} part ${part} toolkit ${toolkit}
        INSTALL install-library package ${row.package} release ${toolkit.release}
        VARIABLE add-prefix
      )
    elseif(library.version AND newest_possible VERSION_LESS need.minimum)
      _cuda_arch_add_finding(
        findings library-mismatch library-too-old library ${library} minimum ${need.minimum}
        INSTALL use-newer-library title ${row.title} minimum ${need.minimum}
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
      finding library-missing toolkit-predates-library
      release ${toolkit.release} title ${row.title} first ${row.first}
      INSTALL use-newer-toolkit release ${row.first}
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
