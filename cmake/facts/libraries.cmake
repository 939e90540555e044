# Finds CUDA libraries as a built program would. A library is a record:
#   name, header, header_version   what code is compiled against
#   link_file                      what it links to
#   file, version                  what really loads; entry, the search path entry that holds it
#   is_foreign                     that entry put another file first
#   error                          the loader's message, if it does not load
#   built_for                      its CUDA release, where it tells

# <names> with what they load in turn, in the table's order.
function(_cuda_arch_with_dependencies out names)
  foreach(name IN LISTS names)
    _cuda_arch_lookup(row libraries ${name} needs)
    string(REPLACE " " ";" needs "${row.needs}")
    list(APPEND names ${needs})
  endforeach()
  _cuda_arch_table_keys(all libraries)
  list(JOIN names "|" wanted)
  list(FILTER all INCLUDE REGEX "^(${wanted})$")
  set(${out} "${all}" PARENT_SCOPE)
endfunction()

# Where headers and libraries may be: a record of includes and folders. <prefixes> are the user's.
function(_cuda_arch_library_places out toolkit prefixes)
  _cuda_arch_unpack(toolkit root release header includes library_folders)
  get_filename_component(runtime_folder "${toolkit.header}" DIRECTORY)
  string(JOIN ";" includes ${toolkit.includes} ${runtime_folder})
  set(folders "${toolkit.library_folders}")
  foreach(
    variable
    IN
    ITEMS CMAKE_PREFIX_PATH CUDNN_ROOT CUDNN_PATH NCCL_ROOT NCCL_HOME CONDA_PREFIX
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
    list(APPEND folders "${prefix}/lib64" "${prefix}/lib")
    if(CMAKE_HOST_WIN32)
      list(APPEND folders "${prefix}/bin/x64" "${prefix}/bin")
    endif()
  endforeach()
  _cuda_arch_search_path(named CPATH)
  list(APPEND includes ${named})
  file(GLOB system_includes /usr/include /usr/include/*-linux-gnu /usr/local/include)
  file(GLOB system_folders /usr/lib/*-linux-gnu /usr/lib64 /usr/lib /usr/local/lib)
  list(REMOVE_DUPLICATES includes)
  list(REMOVE_DUPLICATES folders)
  _cuda_arch_record(
    places ""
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
      list(PREPEND places.folders "${prefix}/lib64" "${prefix}/lib")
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
    library ""
    name ${name} header "${header}" header_version "${version}" link_file "${file}"
    soname "${soname}" load "${load}" expected "${expected}"
  )
  set(${out} "${library}" PARENT_SCOPE)
endfunction()

# Begins to look for <names>, and queues their loading. <settings> gives probe and prefixes. The
# result is for _cuda_arch_finish_libraries().
function(_cuda_arch_start_libraries out names toolkit settings)
  _cuda_arch_unpack(settings probe cross prefixes)
  _cuda_arch_library_places(places "${toolkit}" "${settings.prefixes}")
  _cuda_arch_loader_inputs(loader "")
  string(MD5 slot "${names}")
  set(key "${toolkit}${places}${loader}${settings.probe}${settings.cross}")
  _cuda_arch_recall(libraries libraries-${slot} "${key}")
  if(libraries)
    _cuda_arch_record(search "" libraries "${libraries}" finished TRUE)
    set(${out} "${search}" PARENT_SCOPE)
    return()
  endif()

  _cuda_arch_with_dependencies(names "${names}")
  set(libraries "")
  set(arguments "")
  foreach(name IN LISTS names)
    _cuda_arch_locate_library(library ${name} "${toolkit}" "${places}")
    list(APPEND libraries "${library}")
    _cuda_arch_unpack(library load)
    if(settings.probe AND NOT settings.cross AND NOT library.load STREQUAL "")
      _cuda_arch_lookup(row libraries ${name} call style built_for)
      string(REGEX REPLACE "^-(.)" "\\1" built_for "-${row.built_for}")
      list(
        APPEND arguments
        ${name}
        "${library.load}"
        ${row.call}
        ${row.style}
        ${built_for}
      )
    endif()
  endforeach()
  _cuda_arch_record(
    search ""
    libraries "${libraries}" arguments "${arguments}" places "${places}" slot ${slot} key "${key}"
  )
  if(arguments)
    _cuda_arch_queue_probe(libraries ${arguments})
  endif()
  set(${out} "${search}" PARENT_SCOPE)
endfunction()

# A record of libraries, and of failure (the probe's answer) if they could not be loaded to the end.
function(_cuda_arch_finish_libraries out search timeout)
  set(${out} "${search}" PARENT_SCOPE)
  _cuda_arch_unpack(search libraries finished)
  if(search.finished)
    return()
  endif()
  _cuda_arch_unpack(search arguments places slot key)
  set(answer "")
  if(search.arguments)
    _cuda_arch_queue_probe(libraries ${search.arguments})
    _cuda_arch_await_probe(answer libraries ${timeout})
  endif()
  _cuda_arch_unpack(answer items problem)

  set(libraries "")
  foreach(library IN LISTS search.libraries)
    _cuda_arch_unpack(library name)
    set(loaded "${answer.items}")
    list(FILTER loaded INCLUDE REGEX "^&name=${library.name}&")
    _cuda_arch_with_loaded(library "${library}" "${loaded}")
    list(APPEND libraries "${library}")
  endforeach()
  _cuda_arch_record(found "" libraries "${libraries}")
  if(NOT answer.problem STREQUAL "")
    _cuda_arch_record(found "${found}" failure "${answer}")
  elseif(NOT libraries MATCHES "&error=[^&;]")
    _cuda_arch_library_inputs(files "${libraries}" "${search.places}")
    _cuda_arch_keep(libraries-${search.slot} "${search.key}" "${libraries}" "${files}")
  endif()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# <library> with what the probe saw of it; with the header's version if it was not loaded.
function(_cuda_arch_with_loaded out library loaded)
  _cuda_arch_unpack(library name header_version expected link_file)
  _cuda_arch_unpack(loaded file error major minor patch packed built_for)
  _cuda_arch_lookup(row libraries ${library.name} style)
  string(JOIN . version ${loaded.major} ${loaded.minor} ${loaded.patch})
  if(loaded STREQUAL "" AND (library.link_file OR library.name STREQUAL "cudart"))
    set(version "${library.header_version}")
  elseif(row.style STREQUAL "release")
    _cuda_arch_unpack_release(version "${loaded.packed}")
  elseif(loaded.packed GREATER 0)
    # NCCL widened its minor version at 2.9.
    string(REGEX REPLACE "^(.)0?(.+)(..)$" "\\1.\\2.\\3" version "${loaded.packed}")
    string(REGEX REPLACE "\\.0(.)$" ".\\1" version "${version}")
  endif()
  set(entry "")
  if(NOT loaded STREQUAL "" AND loaded.file STREQUAL "")
    set(loaded.file "${library.expected}")
  endif()
  if(NOT loaded.file STREQUAL "")
    get_filename_component(loaded.file "${loaded.file}" ABSOLUTE)
    _cuda_arch_search_path_entry(entry "${loaded.file}")
  endif()
  set(is_foreign FALSE)
  if(NOT entry STREQUAL "")
    get_filename_component(loads "${loaded.file}" REALPATH)
    get_filename_component(links "${library.link_file}" REALPATH)
    string(COMPARE NOTEQUAL "${loads}" "${links}" is_foreign)
  endif()
  _cuda_arch_unpack_release(built_for "${loaded.built_for}")
  _cuda_arch_record(
    library "${library}"
    file "${loaded.file}" version "${version}" entry "${entry}" error "${loaded.error}"
    built_for "${built_for}" is_foreign ${is_foreign}
  )
  set(${out} "${library}" PARENT_SCOPE)
endfunction()

# The files whose change could change the answer. A folder stands for what may yet be installed.
function(_cuda_arch_library_inputs out libraries places)
  _cuda_arch_pluck(sonames "${libraries}" soname)
  list(REMOVE_ITEM sonames "")
  _cuda_arch_loader_inputs(loader "${sonames}")
  _cuda_arch_unpack(loader files)
  _cuda_arch_unpack(places includes folders system_includes)
  string(
    JOIN ";"
    files
    ${loader.files}
    ${places.includes}
    ${places.folders}
    ${places.system_includes}
  )
  foreach(field IN ITEMS header link_file file)
    _cuda_arch_pluck(named "${libraries}" ${field})
    list(APPEND files ${named})
  endforeach()
  set(${out} "${files}" PARENT_SCOPE)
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
