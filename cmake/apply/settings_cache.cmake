# The settings in the cache, and which project each belongs to.
_cuda_arch_use(apply/cmake_internals apply/project_facts data/settings)

# At the end of configure, gives each of the user's settings a cache entry with help and choices.
function(_cuda_arch_publish_settings)
  _cuda_arch_table_keys(settings settings)
  foreach(column IN ITEMS owner type default help)
    _cuda_arch_table_column(${column}s settings ${column})
  endforeach()
  foreach(setting owner type default help IN ZIP_LISTS settings owners types defaults helps)
    if(NOT owner STREQUAL "user")
      continue()
    endif()
    set(name CUDA_ARCH_DETECT_${setting})
    if(DEFINED CACHE{${name}})
      _cuda_arch_inspect_cache(entry ${name} "${help}.")
    else()
      string(REGEX REPLACE "^(.+)" ": \\1" default "${default}")
      set(${name} "" CACHE STRING "${help}. Blank means the default${default}.")
    endif()
    if(type STREQUAL "switch")
      set_property(CACHE ${name} PROPERTY STRINGS ";ON;OFF")
    elseif(setting STREQUAL "REQUEST")
      set_property(CACHE ${name} PROPERTY STRINGS ";auto;native;portable;all;all-major;OFF")
    endif()
  endforeach()
endfunction()

# An entry that nobody has filled in must not hide the environment, so it goes until the end.
function(_cuda_arch_withdraw_blank_settings)
  _cuda_arch_table_keys(settings settings)
  foreach(setting IN LISTS settings)
    set(name CUDA_ARCH_DETECT_${setting})
    if(DEFINED CACHE{${name}})
      _cuda_arch_is_as_published(is_blank ${name})
      if(is_blank)
        unset(${name} CACHE)
      endif()
    endif()
  endforeach()
endfunction()

# OPTIONAL belongs to the project that set it: a project below it must say so for itself.
function(_cuda_arch_disown_inherited_optional context)
  _cuda_arch_global(watching OPTIONAL_IS_WATCHED)
  if(NOT watching)
    set_property(GLOBAL PROPERTY _CUDA_ARCH_OPTIONAL_IS_WATCHED TRUE)
    variable_watch(CUDA_ARCH_DETECT_OPTIONAL _cuda_arch_note_who_is_optional)
  endif()
  get_directory_property(said_here _CUDA_ARCH_SETS_OPTIONAL)
  get_directory_property(included_here _CUDA_ARCH_CONTEXT)
  if(
    context
    AND NOT said_here
    AND NOT included_here
    AND NOT DEFINED CACHE{CUDA_ARCH_DETECT_OPTIONAL}
  )
    _cuda_arch_project_folder(top)
    if(top STREQUAL CMAKE_CURRENT_SOURCE_DIR)
      set(CUDA_ARCH_DETECT_OPTIONAL "" PARENT_SCOPE)
    endif()
  endif()
endfunction()

function(_cuda_arch_note_who_is_optional variable access)
  if(access STREQUAL "MODIFIED_ACCESS")
    set_property(DIRECTORY PROPERTY _CUDA_ARCH_SETS_OPTIONAL TRUE)
  endif()
endfunction()
