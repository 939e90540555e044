# Finds CUDA libraries as a built program would.
_cuda_arch_use(data/libraries facts/library_files facts/machine facts/probe facts/store)

_cuda_arch_declare(
  library_search
  [[
  libraries  what has been found of each
  finished   they have been loaded too
  arguments  what the probe is to load
  places     where they were looked for
  slot       under which name the answer is stored
  key        what that answer depends on
  failure    why they could not all be loaded
]]
)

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

# Begins to look for <names>, and queues their loading. <settings> gives probe and prefixes. The
# result is for _cuda_arch_finish_libraries().
function(_cuda_arch_start_libraries out names toolkit settings)
  _cuda_arch_unpack(settings probe cross prefixes)
  _cuda_arch_library_places(places "${toolkit}" "${settings.prefixes}")
  _cuda_arch_loader_inputs(loader "")
  string(MD5 slot "${names}")
  _cuda_arch_record(described ${toolkit} toolchain "" trial "" in_doubt "")
  set(key "${described}${places}${loader}${settings.probe}${settings.cross}")
  _cuda_arch_stored_answer(libraries libraries-${slot} "${key}")
  if(libraries)
    _cuda_arch_record(search library_search libraries "${libraries}" finished TRUE)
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
      list(APPEND arguments ${name} "${library.load}" ${row.call} ${row.style} ${built_for})
    endif()
  endforeach()
  _cuda_arch_record(
    search library_search
    libraries "${libraries}" arguments "${arguments}" places "${places}" slot ${slot} key "${key}"
  )
  if(arguments)
    _cuda_arch_queue_probe(libraries ${arguments})
  endif()
  set(${out} "${search}" PARENT_SCOPE)
endfunction()

# <search>, finished.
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
  _cuda_arch_unpack(answer items failure)

  set(libraries "")
  foreach(library IN LISTS search.libraries)
    _cuda_arch_unpack(library name)
    _cuda_arch_where(loaded "${answer.items}" name ${library.name})
    _cuda_arch_with_loaded(library "${library}" "${loaded}")
    list(APPEND libraries "${library}")
  endforeach()
  _cuda_arch_record(
    found library_search libraries "${libraries}" finished TRUE failure "${answer.failure}"
  )
  _cuda_arch_pluck(errors "${libraries}" error)
  if(NOT answer.failure AND NOT errors MATCHES "[^;]")
    _cuda_arch_library_inputs(files "${libraries}" "${search.places}")
    _cuda_arch_store_answer(libraries-${search.slot} "${search.key}" "${libraries}" "${files}")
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
    # Before CUDA 12 the runtime answers only where a driver starts, but its file has the version.
    get_filename_component(real "${loaded.file}" REALPATH)
    if(version STREQUAL "" AND real MATCHES "\\.so\\.([0-9]+\\.[0-9]+)\\.[0-9]+$")
      set(version "${CMAKE_MATCH_1}")
    endif()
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
    JOIN
    ";"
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
