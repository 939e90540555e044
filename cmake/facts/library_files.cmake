# Finds a CUDA library's header and file, as the compiler and linker would.
_cuda_arch_use(data/libraries facts/files facts/machine)

_cuda_arch_declare(
  library_places
  [[
  includes         where the toolkit's headers may be
  folders          where its libraries may be
  system_includes  where the system's headers are
  system_folders   where its libraries are
  prefixes         the folders that the user points at
]]
)

function(_cuda_arch_library_folders out prefix)
  set(folders "${prefix}/lib64" "${prefix}/lib")
  if(CMAKE_HOST_WIN32)
    list(APPEND folders "${prefix}/lib/x64" "${prefix}/bin/x64" "${prefix}/bin")
  endif()
  set(${out} "${folders}" PARENT_SCOPE)
endfunction()

# Where headers and libraries may be. <prefixes> are the user's.
function(_cuda_arch_library_places out toolkit prefixes)
  _cuda_arch_unpack(toolkit root header includes library_folders)
  get_filename_component(runtime_folder "${toolkit.header}" DIRECTORY)
  string(JOIN ";" includes ${toolkit.includes} ${runtime_folder})
  set(folders "${toolkit.library_folders}")
  foreach(
    variable
    IN
    ITEMS
    CMAKE_PREFIX_PATH
    CUDNN_ROOT
    CUDNN_PATH
    NCCL_ROOT
    NCCL_HOME
    CONDA_PREFIX
  )
    _cuda_arch_search_path(named ${variable})
    list(APPEND prefixes ${named})
  endforeach()
  set(users_prefixes "${prefixes}")
  # The HPC SDK keeps its libraries beside the toolkit, and conda keeps some above it.
  string(REGEX REPLACE "/cuda/([0-9.]+)$" "/math_libs/\\1" math "${toolkit.root}")
  string(REGEX REPLACE "/targets/[^/]+$" "" outer "${toolkit.root}")
  list(PREPEND prefixes "${toolkit.root}" "${math}" "${outer}")
  list(REMOVE_ITEM prefixes "")
  foreach(prefix IN LISTS prefixes)
    list(APPEND includes "${prefix}/include")
    _cuda_arch_library_folders(own "${prefix}")
    list(APPEND folders ${own})
  endforeach()
  _cuda_arch_search_path(named CPATH)
  list(APPEND includes ${named})
  set(system_includes /usr/include /usr/local/include)
  set(system_folders /usr/lib64 /usr/lib /usr/local/lib)
  foreach(cpu IN ITEMS aarch64 x86_64)
    list(APPEND system_includes /usr/include/${cpu}-linux-gnu)
    list(PREPEND system_folders /usr/lib/${cpu}-linux-gnu)
  endforeach()
  list(REMOVE_DUPLICATES includes)
  list(REMOVE_DUPLICATES folders)
  _cuda_arch_record(
    places library_places
    includes "${includes}" folders "${folders}" system_includes "${system_includes}"
    system_folders "${system_folders}" prefixes "${users_prefixes}"
  )
  set(${out} "${places}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_header_version out header macro toolkit)
  _cuda_arch_unpack(toolkit release)
  set(version "${toolkit.release}")
  if(macro MATCHES "_$")
    set(define "define[ \t]+${macro}(MAJOR|MINOR|PATCH|PATCHLEVEL)[ \t]+([0-9]+)")
    file(STRINGS "${header}" lines REGEX "${define}" LIMIT_COUNT 3)
    set(version "")
    foreach(line IN LISTS lines)
      string(REGEX MATCH "${define}" line "${line}")
      _cuda_arch_extend(version . "${CMAKE_MATCH_2}")
    endforeach()
  elseif(NOT macro STREQUAL "")
    file(STRINGS "${header}" line REGEX "define[ \t]+${macro}[ \t]+[0-9]" LIMIT_COUNT 1)
    string(REGEX MATCH "[0-9]+" packed "${line}")
    _cuda_arch_unpack_release(version "${packed}")
  endif()
  set(${out} "${version}" PARENT_SCOPE)
endfunction()

# The file that a program would name as its dependency: the shortest versioned one, such as
# libcublas.so.13, and of the header's major version where there are several.
function(_cuda_arch_soname_file out file folders header_version)
  string(REGEX MATCH "^[0-9]+" major "${header_version}")
  set(patterns "lib${file}.so.${major}*")
  if(CMAKE_HOST_WIN32)
    set(patterns "${file}64_${major}*.dll" "${file}_${major}*.dll")
  endif()
  foreach(folder IN LISTS folders)
    foreach(pattern IN LISTS patterns)
      _cuda_arch_glob(found "${folder}" "${pattern}")
      if(found)
        list(GET found 0 found)
        set(${out} "${found}" PARENT_SCOPE)
        return()
      endif()
    endforeach()
  endforeach()
  set(${out} "" PARENT_SCOPE)
endfunction()

# One library as the compiler and linker see it; `load` is what to ask the loader for.
function(_cuda_arch_locate_library out name toolkit places)
  _cuda_arch_unpack(places includes folders system_includes system_folders)
  _cuda_arch_unpack(toolkit release)
  _cuda_arch_lookup(row libraries ${name} file header macro first)
  # cuDNN and NCCL come from where the user points, or else from anywhere. The system's copy of any
  # other library belongs to the system's toolkit.
  if(row.first STREQUAL "")
    _cuda_arch_unpack(places prefixes)
    list(REVERSE places.prefixes)
    foreach(prefix IN LISTS places.prefixes)
      list(PREPEND places.includes "${prefix}/include")
      _cuda_arch_library_folders(own "${prefix}")
      list(PREPEND places.folders ${own})
    endforeach()
    list(APPEND places.includes ${places.system_includes})
    list(APPEND places.folders ${places.system_folders})
  endif()
  _cuda_arch_first_file(header "${row.header}" "${places.includes}")
  set(version "")
  if(NOT header STREQUAL "")
    _cuda_arch_header_version(version "${header}" "${row.macro}" "${toolkit}")
  endif()
  set(wanted "${version}")
  if(row.header STREQUAL "")
    set(wanted "${toolkit.release}")
  endif()
  _cuda_arch_loader_inputs(loader "")
  _cuda_arch_unpack(loader folders)
  _cuda_arch_soname_file(file ${row.file} "${places.folders};${loader.folders}" "${wanted}")

  # The search path comes before the program's own run path, so leave the choice to the loader.
  get_filename_component(soname "${file}" NAME)
  _cuda_arch_first_file(shadow "${soname}" "${loader.folders}")
  set(load "${file}")
  set(expected "${file}")
  if(NOT shadow STREQUAL "")
    set(load "${soname}")
    set(expected "${shadow}")
  endif()
  if(CMAKE_HOST_WIN32)
    _cuda_arch_first_file(file "${row.file}.lib" "${places.folders}")
  endif()
  _cuda_arch_record(
    library library
    name ${name} header "${header}" header_version "${version}" link_file "${file}"
    soname "${soname}" load "${load}" expected "${expected}"
  )
  set(${out} "${library}" PARENT_SCOPE)
endfunction()

# The file that holds a library's kernels, or "". cuDNN's own file only loads the ones beside it.
function(_cuda_arch_library_code_file out library)
  _cuda_arch_unpack(library name file link_file)
  if(library.file STREQUAL "")
    set(library.file "${library.link_file}")
  endif()
  if(library.name STREQUAL "cudnn" AND NOT library.file STREQUAL "")
    get_filename_component(folder "${library.file}" DIRECTORY)
    _cuda_arch_glob(parts "${folder}" "*cudnn_ops*")
    list(FILTER parts EXCLUDE REGEX "\\.(a|lib)$")
    list(PREPEND library.file ${parts})
    list(GET library.file 0 library.file)
  endif()
  set(${out} "${library.file}" PARENT_SCOPE)
endfunction()
