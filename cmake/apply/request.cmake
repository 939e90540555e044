# Works out which of the user's requests applies: the one that was set last.

# Sets <prefix>.exists, .value, and .typed_in: whether -D or a preset has set it since the last
# call. CMake marks that by the type and the help string, which are replaced here to arm the next call.
function(_cuda_arch_inspect_cache prefix name help)
  set(${prefix}.exists FALSE PARENT_SCOPE)
  set(${prefix}.value "" PARENT_SCOPE)
  set(${prefix}.help "" PARENT_SCOPE)
  set(${prefix}.typed_in FALSE PARENT_SCOPE)
  if(NOT DEFINED CACHE{${name}})
    return()
  endif()
  get_property(found CACHE ${name} PROPERTY HELPSTRING)
  set(${prefix}.exists TRUE PARENT_SCOPE)
  set(${prefix}.value "$CACHE{${name}}" PARENT_SCOPE)
  set(${prefix}.help "${found}" PARENT_SCOPE)
  get_property(type CACHE ${name} PROPERTY TYPE)
  # From 4.4, CMake takes the help of its own variables from its manual.
  if(
    type STREQUAL "UNINITIALIZED"
    OR found MATCHES "^(No help, variable specified|Default GPU arch)"
  )
    set(${prefix}.typed_in TRUE PARENT_SCOPE)
    set_property(CACHE ${name} PROPERTY HELPSTRING "${help}")
    # With a type, a later set(... CACHE ...) cannot delete the normal variable (CMP0126).
    set_property(CACHE ${name} PROPERTY TYPE STRING)
  endif()
endfunction()

# The normal variable CMAKE_CUDA_ARCHITECTURES, or "" where only the cache has one.
function(_cuda_arch_normal_architectures out)
  if(DEFINED CACHE{CMAKE_CUDA_ARCHITECTURES})
    set(cached "$CACHE{CMAKE_CUDA_ARCHITECTURES}")
    set_property(CACHE CMAKE_CUDA_ARCHITECTURES PROPERTY VALUE "")
    set(${out} "${CMAKE_CUDA_ARCHITECTURES}" PARENT_SCOPE)
    set_property(CACHE CMAKE_CUDA_ARCHITECTURES PROPERTY VALUE "${cached}")
  else()
    _cuda_arch_values_of(value CMAKE_CUDA_ARCHITECTURES)
    set(${out} "${value}" PARENT_SCOPE)
  endif()
endfunction()

# What the environment asked for outlives it, so that a regeneration cannot narrow a build. Sets
# those settings, and CUDAARCHS, as the caller's variables. The result is what to remember if this
# configure succeeds: a mistake is gone as soon as the environment is mended.
function(_cuda_arch_adopt_environment out)
  _cuda_arch_recall_state(environment)
  set(adopted "${state.environment}")
  _cuda_arch_unpack(adopted accepted)
  _cuda_arch_environment(CUDAARCHS)
  if(NOT adopted.accepted)
    _cuda_arch_record(adopted "" CUDAARCHS "${env.CUDAARCHS}")
  endif()
  _cuda_arch_unpack(adopted CUDAARCHS REQUEST MACHINES PROBE IGNORE)
  set(CUDAARCHS "${adopted.CUDAARCHS}" PARENT_SCOPE)
  foreach(name IN ITEMS REQUEST MACHINES PROBE IGNORE)
    if(DEFINED CUDA_ARCH_DETECT_${name})
      set(adopted.${name} "")
    else()
      if(DEFINED ENV{CUDA_ARCH_DETECT_${name}})
        set(adopted.${name} "$ENV{CUDA_ARCH_DETECT_${name}}")
      endif()
      set(CUDA_ARCH_DETECT_${name} "${adopted.${name}}" PARENT_SCOPE)
    endif()
    _cuda_arch_record(adopted "${adopted}" ${name} "${adopted.${name}}")
  endforeach()
  string(REPLACE "&accepted=TRUE" "" adopted "${adopted}")
  set(${out} "${adopted}" PARENT_SCOPE)
endfunction()

# Remembers what the user has set since the last look: cached, request and last.
function(_cuda_arch_notice_changes)
  _cuda_arch_recall_state(cached cache_seen cache_known request)
  _cuda_arch_inspect_cache(entry CMAKE_CUDA_ARCHITECTURES "CUDA architectures, or any request")
  set(cached "${state.cached}")
  if(NOT entry.exists OR entry.typed_in)
    set(cached "${entry.value}")
  elseif(NOT state.cache_known OR NOT entry.value STREQUAL state.cache_seen)
    set(cached "${entry.value}")
    # CMake itself caches CUDAARCHS, or the compiler's default, when it enables CUDA.
    if(NOT state.cache_known AND entry.help STREQUAL "CUDA architectures")
      if(cached STREQUAL CUDAARCHS OR (cached MATCHES "^(20|30|52|75)$" AND CMAKE_CUDA_COMPILER))
        set(cached "")
      endif()
    endif()
  endif()
  if(entry.typed_in OR NOT cached STREQUAL state.cached)
    _cuda_arch_remember(cached "${cached}")
    _cuda_arch_remember(last CMAKE_CUDA_ARCHITECTURES)
  endif()
  _cuda_arch_remember_cache_entry()

  _cuda_arch_inspect_cache(
    entry CUDA_ARCH_DETECT_REQUEST "What to build for: auto, portable, 86..."
  )
  _cuda_arch_values_of(request CUDA_ARCH_DETECT_REQUEST)
  if(entry.typed_in OR NOT request STREQUAL state.request)
    _cuda_arch_remember(request "${request}")
    _cuda_arch_remember(last CUDA_ARCH_DETECT_REQUEST)
  endif()
endfunction()

# Whatever the cache entry holds now is not a new request.
function(_cuda_arch_remember_cache_entry)
  if(DEFINED CACHE{CMAKE_CUDA_ARCHITECTURES})
    _cuda_arch_remember(cache_seen "$CACHE{CMAKE_CUDA_ARCHITECTURES}")
    _cuda_arch_remember(cache_known TRUE)
  else()
    _cuda_arch_remember(cache_known FALSE)
  endif()
endfunction()

# A record of text, source and is_default. <project_list> is the project's own
# set(CMAKE_CUDA_ARCHITECTURES), which hides the cache as it does in CMake.
function(_cuda_arch_project_request out project_list torch)
  _cuda_arch_notice_changes()
  _cuda_arch_recall_state(request cached last)
  set(CUDA_ARCH_DETECT_REQUEST "${state.request}")
  set(CMAKE_CUDA_ARCHITECTURES "${state.cached}")
  set(sources CUDA_ARCH_DETECT_REQUEST CMAKE_CUDA_ARCHITECTURES CUDAARCHS)
  if(NOT project_list STREQUAL "")
    set(CMAKE_CUDA_ARCHITECTURES "${project_list}")
  elseif(state.last STREQUAL "CMAKE_CUDA_ARCHITECTURES")
    list(PREPEND sources CMAKE_CUDA_ARCHITECTURES)
  endif()
  if(torch)
    _cuda_arch_torch_request(TORCH_CUDA_ARCH_LIST)
    list(APPEND sources TORCH_CUDA_ARCH_LIST)
  endif()
  _cuda_arch_first_request(request ${sources} CUDA_ARCH_DETECT_DEFAULT)
  set(${out} "${request}" PARENT_SCOPE)
endfunction()
