# Has a part (apply/parts.cmake) compile as its target does.
_cuda_arch_use(apply/manifest apply/target_flags apply/targets)

function(_cuda_arch_compile_like part target)
  # These stay marked as SYSTEM when the list of folders is replaced below. CMake does not tell
  # which of a target's PRIVATE folders are.
  get_property(system TARGET ${target} PROPERTY INTERFACE_SYSTEM_INCLUDE_DIRECTORIES)
  target_include_directories(${part} SYSTEM PRIVATE "${system}")
  set(
    properties
    COMPILE_DEFINITIONS
    COMPILE_FEATURES
    COMPILE_FLAGS
    COMPILE_OPTIONS
    COMPILE_WARNING_AS_ERROR
    INCLUDE_DIRECTORIES
    LINK_LIBRARIES
    NO_SYSTEM_FROM_IMPORTED
    POSITION_INDEPENDENT_CODE
    CUDA_STANDARD
    CUDA_STANDARD_REQUIRED
    CUDA_EXTENSIONS
    CUDA_RUNTIME_LIBRARY
    CUDA_VISIBILITY_PRESET
    CXX_STANDARD
    CXX_STANDARD_REQUIRED
    CXX_EXTENSIONS
    CXX_VISIBILITY_PRESET
    VISIBILITY_INLINES_HIDDEN
    MSVC_RUNTIME_LIBRARY
    MSVC_DEBUG_INFORMATION_FORMAT
    CUDA_COMPILER_LAUNCHER
    RULE_LAUNCH_COMPILE
  )
  get_target_property(narrowed ${part} _CUDA_ARCH_SELECTED)
  if(NOT narrowed)
    list(APPEND properties CUDA_SEPARABLE_COMPILATION INTERPROCEDURAL_OPTIMIZATION)
  endif()
  foreach(property IN LISTS properties)
    get_property(is_set TARGET ${target} PROPERTY ${property} SET)
    if(is_set)
      get_property(value TARGET ${target} PROPERTY ${property})
      # An expression that names no target means the one that is being compiled.
      string(
        REGEX
        REPLACE
        "(\\$<TARGET_PROPERTY:)([A-Za-z0-9_]+>)"
        "\\1${target},\\2"
        value
        "${value}"
      )
      set_property(TARGET ${part} PROPERTY ${property} "${value}")
    else()
      # The part was made later, perhaps under other defaults.
      set_property(TARGET ${part} PROPERTY ${property})
    endif()
  endforeach()

  get_target_property(type ${target} TYPE)
  if(type MATCHES "SHARED|MODULE")
    get_target_property(symbol ${target} DEFINE_SYMBOL)
    if(symbol STREQUAL "symbol-NOTFOUND")
      string(MAKE_C_IDENTIFIER ${target}_EXPORTS symbol)
    endif()
    set_property(TARGET ${part} APPEND PROPERTY COMPILE_DEFINITIONS ${symbol})
  endif()
  get_target_property(dependencies ${target} MANUALLY_ADDED_DEPENDENCIES)
  if(dependencies)
    add_dependencies(${part} ${dependencies})
  endif()
endfunction()

# A source's properties belong to a folder, and <part> was made in another one than <target>.
function(_cuda_arch_share_source_properties part target)
  get_target_property(sources ${part} SOURCES)
  foreach(source IN LISTS sources)
    foreach(
      property
      IN
      ITEMS
      LANGUAGE
      COMPILE_DEFINITIONS
      COMPILE_OPTIONS
      COMPILE_FLAGS
      INCLUDE_DIRECTORIES
    )
      get_source_file_property(value "${source}" TARGET_DIRECTORY ${target} ${property})
      if(value)
        set_property(SOURCE "${source}" TARGET_DIRECTORY ${part} PROPERTY ${property} "${value}")
      endif()
    endforeach()
  endforeach()
endfunction()

# Stops unless the folders of <part> and <target> compile alike: what a folder adds to a compile
# cannot be given to a target in another, nor be taken away.
function(_cuda_arch_refuse_unlike_folder part target)
  get_target_property(here ${part} BINARY_DIR)
  get_target_property(there ${target} BINARY_DIR)
  _cuda_arch_flag_variables(flags)
  foreach(name IN ITEMS CMAKE_CUDA_COMPILER_LOADED ${flags} COMPILE_DEFINITIONS)
    string(REGEX REPLACE "^CMAKE_" "DEFINITION;CMAKE_" question ${name})
    get_directory_property(ours DIRECTORY "${here}" ${question})
    get_directory_property(theirs DIRECTORY "${there}" ${question})
    if(NOT ours STREQUAL theirs)
      get_target_property(folder ${target} SOURCE_DIR)
      message(
        FATAL_ERROR
        " cuda_arch_target(): the SOURCES of ${target} were named in another folder than its own, "
        "and the two differ in ${name}.\n Fix: call it in ${folder}/CMakeLists.txt."
      )
    endif()
  endforeach()
endfunction()

# The libraries of <target> that link it in turn, as static ones may.
function(_cuda_arch_links_leading_back out target)
  _cuda_arch_linked_items(libraries ${target} LINK_LIBRARIES)
  _cuda_arch_reached_from(reached "${libraries}")
  set(circular "")
  if(target IN_LIST reached)
    foreach(library IN LISTS libraries)
      _cuda_arch_reached_from(reached "${library}")
      if(target IN_LIST reached)
        list(APPEND circular "${library}")
      endif()
    endforeach()
  endif()
  set(${out} "${circular}" PARENT_SCOPE)
endfunction()

# An object library may be in no cycle, so <part> takes only the flags of <libraries>.
function(_cuda_arch_use_without_linking part libraries)
  if(libraries STREQUAL "")
    return()
  endif()
  get_target_property(items ${part} LINK_LIBRARIES)
  foreach(item IN LISTS items)
    _cuda_arch_literal_text(library "${item}")
    if(TARGET "${library}")
      get_target_property(library "${library}" NAME)
    endif()
    if(library IN_LIST libraries)
      list(REMOVE_ITEM items "${item}")
      foreach(
        property
        IN
        ITEMS
        COMPILE_DEFINITIONS
        COMPILE_FEATURES
        COMPILE_OPTIONS
        INCLUDE_DIRECTORIES
      )
        set(value "$<TARGET_PROPERTY:${library},INTERFACE_${property}>")
        set_property(TARGET ${part} APPEND PROPERTY ${property} "${value}")
      endforeach()
    endif()
  endforeach()
  set_property(TARGET ${part} PROPERTY LINK_LIBRARIES "${items}")
endfunction()
