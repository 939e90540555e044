# For COMPARE_DEBUG: two more builds of a target's sources, with optimised device code and with -G.
# They live in a folder of their own, where a -G among the project's flags can be taken out.
_cuda_arch_use(apply/targets apply/test_context)

# The files of the two builds, optimised first.
function(_cuda_arch_debug_twins out target)
  set(type "")
  if(TARGET "${target}")
    get_target_property(type "${target}" TYPE)
  endif()
  if(NOT type STREQUAL "EXECUTABLE")
    message(FATAL_ERROR "COMPARE_DEBUG needs an existing executable target, not ${target}.")
  endif()
  _cuda_arch_need_cuda_enabled(cuda_arch_add_test)
  get_target_property(aliased ${target} ALIASED_TARGET)
  if(aliased)
    set(target ${aliased})
  endif()
  if(NOT TARGET cuda_arch_debug_${target})
    set_property(GLOBAL PROPERTY _CUDA_ARCH_TWINS_OF ${target})
    add_subdirectory(
      "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/twin_folder"
      "${CMAKE_CURRENT_BINARY_DIR}/cuda-arch/${target}"
    )
    # The project may yet add sources and libraries to the original.
    cmake_language(EVAL CODE "cmake_language(DEFER CALL _cuda_arch_fill_twins [[${target}]])")
  endif()
  set(
    ${out}
    "$<TARGET_FILE:cuda_arch_optimised_${target}>"
    "$<TARGET_FILE:cuda_arch_debug_${target}>"
    PARENT_SCOPE
  )
endfunction()

function(_cuda_arch_add_twin_targets target)
  get_cmake_property(variables VARIABLES)
  list(FILTER variables INCLUDE REGEX "^CMAKE_CUDA_FLAGS(_[A-Z]+)?$")
  foreach(variable IN LISTS variables)
    _cuda_arch_without_debug_flag(flags "${${variable}}")
    set(${variable} "${flags}" PARENT_SCOPE)
  endforeach()
  foreach(kind IN ITEMS optimised debug)
    add_executable(cuda_arch_${kind}_${target})
    set_property(TARGET cuda_arch_${kind}_${target} PROPERTY FOLDER CudaArchDetect)
  endforeach()
endfunction()

function(_cuda_arch_fill_twins target)
  _cuda_arch_enter()
  set(optimised cuda_arch_optimised_${target})
  set(debug cuda_arch_debug_${target})
  foreach(
    property
    IN
    ITEMS
    COMPILE_DEFINITIONS
    COMPILE_FEATURES
    COMPILE_FLAGS
    COMPILE_OPTIONS
    PRECOMPILE_HEADERS
    INCLUDE_DIRECTORIES
    LINK_LIBRARIES
    LINK_OPTIONS
    LINK_DIRECTORIES
    LINK_FLAGS
    BUILD_RPATH
    CUDA_ARCHITECTURES
    CUDA_STANDARD
    CXX_STANDARD
    CUDA_SEPARABLE_COMPILATION
    CUDA_RUNTIME_LIBRARY
    POSITION_INDEPENDENT_CODE
  )
    get_property(is_set TARGET ${target} PROPERTY ${property} SET)
    if(is_set)
      get_property(value TARGET ${target} PROPERTY ${property})
      _cuda_arch_without_debug_flag(value "${value}")
      set_property(TARGET ${optimised} ${debug} PROPERTY ${property} "${value}")
    endif()
  endforeach()

  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(generated ${target} BINARY_DIR)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    # A path may stand alone, or at the end of a condition: $<$<BOOL:...>:path>.
    if(source MATCHES "^(\\$<.*>:)?([^$<>]+)(>?)$")
      set(condition "${CMAKE_MATCH_1}")
      set(closing "${CMAKE_MATCH_3}")
      set(given "${CMAKE_MATCH_2}")
      get_filename_component(path "${given}" ABSOLUTE BASE_DIR "${folder}")
      if(NOT EXISTS "${path}")
        get_filename_component(path "${given}" ABSOLUTE BASE_DIR "${generated}")
      endif()
      set(source "${condition}${path}${closing}")
      _cuda_arch_copy_source_properties("${path}" ${target} ${debug})
    endif()
    set_property(TARGET ${optimised} ${debug} APPEND PROPERTY SOURCES "${source}")
  endforeach()

  _cuda_arch_inherited_options(inherited ${target})
  _cuda_arch_without_debug_flag(stripped "${inherited}")
  if(NOT stripped STREQUAL inherited)
    message(FATAL_ERROR "COMPARE_DEBUG cannot optimise ${target}: a library that it links adds -G.")
  endif()
  target_compile_options(
    ${debug}
    PRIVATE
      "$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:-G>"
      "$<$<COMPILE_LANG_AND_ID:CUDA,Clang>:-O0;-g;--cuda-noopt-device-debug>"
  )
  target_compile_options(${optimised} PRIVATE "$<$<COMPILE_LANG_AND_ID:CUDA,Clang>:-O2>")
  # Generated sources exist once the original is built.
  add_dependencies(${optimised} ${target})
  add_dependencies(${debug} ${target})
endfunction()

# The compile options of all that <target> links, directly or not.
function(_cuda_arch_inherited_options out target)
  _cuda_arch_all_linked(libraries ${target})
  set(options "")
  foreach(library IN LISTS libraries)
    get_target_property(own ${library} INTERFACE_COMPILE_OPTIONS)
    list(APPEND options ${own})
  endforeach()
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_copy_source_properties source from to)
  foreach(property IN ITEMS LANGUAGE GENERATED COMPILE_DEFINITIONS COMPILE_OPTIONS COMPILE_FLAGS)
    get_source_file_property(value "${source}" TARGET_DIRECTORY ${from} ${property})
    if(value)
      _cuda_arch_without_debug_flag(value "${value}")
      set_source_files_properties(
        "${source}"
        TARGET_DIRECTORY ${to}
        PROPERTIES ${property} "${value}"
      )
    endif()
  endforeach()
endfunction()

function(_cuda_arch_without_debug_flag out text)
  string(REGEX REPLACE "([ ;:])(-G|--device-debug)([ ;>])" "\\1\\3" text ";${text};")
  string(REGEX MATCH "^;(.*);$" text "${text}")
  set(${out} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()
