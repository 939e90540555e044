# CMake has no architectures for single files. So the files that cuda_arch_target() narrows move to a
# part: an object library that compiles as their target does, and whose objects the target takes.

# Creates a part of <target> for <sources>, and gives its name.
function(_cuda_arch_add_part out target sources)
  get_target_property(type ${target} TYPE)
  get_target_property(imported ${target} IMPORTED)
  if(imported OR NOT type MATCHES "EXECUTABLE|STATIC|SHARED|MODULE")
    message(
      FATAL_ERROR
      " cuda_arch_target(): SOURCES needs an executable, or a static, shared or module library of "
      "this project, and ${target} is none. Give those files an object library of their own."
    )
  endif()
  get_property(taken TARGET ${target} PROPERTY _CUDA_ARCH_PART_SOURCES)
  _cuda_arch_source_paths(paths "${sources}" "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}")
  list(REMOVE_DUPLICATES paths)
  set(names "")
  foreach(path IN LISTS paths)
    if(path IN_LIST taken)
      message(FATAL_ERROR " cuda_arch_target(): ${path} is in two selections of ${target}.")
    endif()
    get_filename_component(name "${path}" NAME_WLE)
    string(REGEX REPLACE "[^A-Za-z0-9_]+" ".+" name "${name}")
    list(APPEND names "${name}")
  endforeach()
  set_property(TARGET ${target} APPEND PROPERTY _CUDA_ARCH_PART_SOURCES "${paths}")

  # Named for its first file, so that adding another part rebuilds nothing.
  list(GET paths 0 first)
  file(RELATIVE_PATH first "${CMAKE_SOURCE_DIR}" "${first}")
  string(MD5 hash "${first}")
  string(SUBSTRING ${hash} 0 8 hash)
  set(part ${target}_cuda_${hash})
  add_library(${part} OBJECT EXCLUDE_FROM_ALL ${paths})
  set_target_properties(${part} PROPERTIES FOLDER CudaArchDetect UNITY_BUILD OFF)
  # A library that both link may add sources to both.
  list(JOIN names "|" names)
  target_sources(
    ${target}
    PRIVATE "$<FILTER:$<TARGET_OBJECTS:${part}>,INCLUDE,/(${names})[.][^/]*$>"
  )

  get_property(has_parts TARGET ${target} PROPERTY _CUDA_ARCH_PARTS SET)
  set_property(TARGET ${target} APPEND PROPERTY _CUDA_ARCH_PARTS ${part})
  if(NOT has_parts)
    # The project may yet add sources, flags and libraries to the target.
    set(call "CALL _cuda_arch_finish_parts [[${target}]]")
    cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY \"\${CMAKE_SOURCE_DIR}\" ${call})")
  endif()
  set(${out} ${part} PARENT_SCOPE)
endfunction()

# As CMake finds them: in the source folder, or else among the generated files.
function(_cuda_arch_source_paths out sources folder generated)
  set(paths "")
  foreach(source IN LISTS sources)
    get_filename_component(path "${source}" ABSOLUTE BASE_DIR "${folder}")
    if(NOT EXISTS "${path}")
      get_filename_component(path "${source}" ABSOLUTE BASE_DIR "${generated}")
    endif()
    list(APPEND paths "${path}")
  endforeach()
  set(${out} "${paths}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_finish_parts target)
  _cuda_arch_enter()
  get_target_property(parts ${target} _CUDA_ARCH_PARTS)
  get_target_property(moved ${target} _CUDA_ARCH_PART_SOURCES)
  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(generated ${target} BINARY_DIR)
  get_target_property(sources ${target} SOURCES)
  set(kept "")
  set(headers "")
  foreach(source IN LISTS sources)
    # A path may stand alone, or within a condition: $<$<BOOL:...>:path>.
    if(source MATCHES "^(\\$<.*>:)?([^$<>]+)(>*)$")
      set(without "${CMAKE_MATCH_1}${CMAKE_MATCH_3}")
      _cuda_arch_source_paths(path "${CMAKE_MATCH_2}" "${folder}" "${generated}")
      if(path IN_LIST moved)
        set(source "${without}")
      elseif(without STREQUAL "" AND path MATCHES "\\.(h|hh|hpp|hxx|cuh|inc|inl)$")
        list(APPEND headers "${path}")
      endif()
    endif()
    list(APPEND kept ${source})
  endforeach()
  set_property(TARGET ${target} PROPERTY SOURCES "${kept}")
  foreach(part IN LISTS parts)
    _cuda_arch_compile_like(${part} ${target})
    get_target_property(own_folder ${part} BINARY_DIR)
    if(own_folder STREQUAL generated)
      # Generated ones must be made first.
      set_property(TARGET ${part} APPEND PROPERTY SOURCES ${headers})
    else()
      _cuda_arch_share_source_properties(${part} ${target})
    endif()
  endforeach()
endfunction()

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
