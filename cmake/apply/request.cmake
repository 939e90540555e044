# Works out which of the user's requests applies: the one that was set last.
_cuda_arch_use(apply/cmake_internals apply/state data/settings request/parse survey/settings)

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

_cuda_arch_declare(
  environment
  [[
  cudaarchs  CUDAARCHS, as it was at the first configure that succeeded
  request    CUDA_ARCH_DETECT_REQUEST, as it was last seen there
  machines   likewise CUDA_ARCH_DETECT_MACHINES
  probe      likewise CUDA_ARCH_DETECT_PROBE
  ignore     likewise CUDA_ARCH_DETECT_IGNORE
]]
)

# What the environment asked for outlives it, so that a regeneration cannot narrow a build. Sets
# those settings as the caller's variables. The result is what to accept if this configure
# succeeds: a mistake is gone as soon as the environment is mended.
function(_cuda_arch_adopt_environment out)
  _cuda_arch_read_state(environment)
  _cuda_arch_get_field(cudaarchs "${state.environment}" CUDAARCHS)
  if(state.environment STREQUAL "" AND DEFINED ENV{CUDAARCHS})
    set(cudaarchs "$ENV{CUDAARCHS}")
  endif()
  _cuda_arch_record(adopted environment cudaarchs "${cudaarchs}")
  foreach(name IN ITEMS REQUEST MACHINES PROBE IGNORE)
    if(NOT DEFINED CUDA_ARCH_DETECT_${name})
      _cuda_arch_get_field(value "${state.environment}" ${name})
      if(DEFINED ENV{CUDA_ARCH_DETECT_${name}})
        set(value "$ENV{CUDA_ARCH_DETECT_${name}}")
      endif()
      set(CUDA_ARCH_DETECT_${name} "${value}" PARENT_SCOPE)
      string(TOLOWER ${name} field)
      _cuda_arch_record(adopted ${adopted} ${field} "${value}")
    endif()
  endforeach()
  set(${out} ${adopted} PARENT_SCOPE)
endfunction()

function(_cuda_arch_accept_environment adopted)
  set(accepted "")
  foreach(name IN ITEMS CUDAARCHS REQUEST MACHINES PROBE IGNORE)
    string(TOLOWER ${name} field)
    _cuda_arch_unpack(adopted ${field})
    _cuda_arch_put_field(accepted ${name} "${adopted.${field}}")
  endforeach()
  _cuda_arch_write_state(environment "${accepted}")
endfunction()

# Remembers what the user has set since the last look: cached, request and last.
function(_cuda_arch_notice_changes cudaarchs)
  _cuda_arch_read_state(cached cache_seen cache_known request)
  _cuda_arch_inspect_cache(entry CMAKE_CUDA_ARCHITECTURES "CUDA architectures, or any request")
  set(cached "${state.cached}")
  if(NOT entry.exists OR entry.typed_in)
    set(cached "${entry.value}")
  elseif(NOT state.cache_known OR NOT entry.value STREQUAL state.cache_seen)
    set(cached "${entry.value}")
    # CMake itself caches CUDAARCHS, or the compiler's default, when it enables CUDA.
    if(NOT state.cache_known AND entry.by_cmake)
      if(cached STREQUAL cudaarchs OR (cached MATCHES "^(20|30|52|75)$" AND CMAKE_CUDA_COMPILER))
        set(cached "")
      endif()
    endif()
  endif()
  if(entry.typed_in OR NOT cached STREQUAL state.cached)
    _cuda_arch_write_state(cached "${cached}")
    _cuda_arch_write_state(last CMAKE_CUDA_ARCHITECTURES)
  endif()
  _cuda_arch_note_cache_entry()

  _cuda_arch_lookup(row settings REQUEST help)
  _cuda_arch_inspect_cache(entry CUDA_ARCH_DETECT_REQUEST "${row.help}.")
  _cuda_arch_values_of(request CUDA_ARCH_DETECT_REQUEST)
  if(entry.typed_in OR NOT request STREQUAL state.request)
    _cuda_arch_write_state(request "${request}")
    _cuda_arch_write_state(last CUDA_ARCH_DETECT_REQUEST)
  endif()
endfunction()

# Whatever the cache entry holds now is not a new request.
function(_cuda_arch_note_cache_entry)
  if(DEFINED CACHE{CMAKE_CUDA_ARCHITECTURES})
    _cuda_arch_write_state(cache_seen "$CACHE{CMAKE_CUDA_ARCHITECTURES}")
    _cuda_arch_write_state(cache_known TRUE)
  else()
    _cuda_arch_write_state(cache_known FALSE)
  endif()
endfunction()

# The request that applies. <project_list> is the project's own set(CMAKE_CUDA_ARCHITECTURES), which
# hides the cache as it does in CMake.
function(_cuda_arch_project_request out project_list adopted settings)
  _cuda_arch_unpack(settings torch toolchain_list)
  _cuda_arch_unpack(adopted cudaarchs)
  _cuda_arch_notice_changes("${adopted.cudaarchs}")
  _cuda_arch_read_state(request cached last)
  set(set_last "")
  set(hidden "")
  if(NOT project_list STREQUAL "")
    if(NOT state.cached STREQUAL "" AND state.request STREQUAL "")
      _cuda_arch_parse_request(hidden "${state.cached}" CMAKE_CUDA_ARCHITECTURES)
    endif()
    set(state.cached "${project_list}")
  elseif(NOT DEFINED CACHE{CMAKE_CUDA_ARCHITECTURES} AND settings.toolchain_list)
    set(state.cached "${settings.toolchain_list}")
  elseif(state.last STREQUAL "CMAKE_CUDA_ARCHITECTURES")
    set(set_last "${state.cached}")
  endif()
  set(torch_list "")
  if(settings.torch)
    _cuda_arch_use(apply/torch)
    _cuda_arch_torch_request(torch_list)
  endif()
  _cuda_arch_values_of(default CUDA_ARCH_DETECT_DEFAULT)
  _cuda_arch_first_request(
    request
    CMAKE_CUDA_ARCHITECTURES "${set_last}"
    CUDA_ARCH_DETECT_REQUEST "${state.request}"
    CMAKE_CUDA_ARCHITECTURES "${state.cached}"
    CUDAARCHS "${adopted.cudaarchs}"
    TORCH_CUDA_ARCH_LIST "${torch_list}"
    CUDA_ARCH_DETECT_DEFAULT "${default}"
  )
  _cuda_arch_unpack(request source is_default)
  if(
    NOT request.is_default
    AND (project_list STREQUAL "" OR NOT request.source STREQUAL "CMAKE_CUDA_ARCHITECTURES")
  )
    _cuda_arch_record(request ${request} is_users TRUE)
  elseif(hidden)
    _cuda_arch_unpack(hidden images)
    _cuda_arch_record(request ${request} hidden "${hidden.images}")
  endif()
  set(${out} ${request} PARENT_SCOPE)
endfunction()
