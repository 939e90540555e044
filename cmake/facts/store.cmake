# Keeps slow answers and built programs in one folder: the build's, or the user's cache. Files
# appear there by rename, so a reader never meets half of one.
_cuda_arch_use(facts/files)

function(_cuda_arch_use_store folder)
  file(MAKE_DIRECTORY "${folder}")
  set_property(GLOBAL PROPERTY _CUDA_ARCH_STORE "${folder}")
endfunction()

function(_cuda_arch_store_path out name)
  _cuda_arch_global(folder STORE)
  set(${out} "${folder}/${name}" PARENT_SCOPE)
endfunction()

# A name in the store that no other process is using.
function(_cuda_arch_scratch_path out)
  string(RANDOM LENGTH 12 unique)
  _cuda_arch_store_path(path "scratch-${unique}")
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

# From here on, only what this process keeps is believed.
function(_cuda_arch_ask_afresh)
  set_property(GLOBAL PROPERTY _CUDA_ARCH_AFRESH TRUE)
endfunction()

_cuda_arch_declare(
  stored
  [[
  answer  what was slow to find out
  key     a digest of the values that it depends on
  files   the files that it depends on
  stamp   a digest of their state
]]
)

# Writes <value>, which may hold records, for another process to read.
function(_cuda_arch_write_value path value)
  _cuda_arch_serialise(text "${value}")
  _cuda_arch_scratch_path(scratch)
  file(WRITE "${scratch}" "${text}")
  file(RENAME "${scratch}" "${path}")
endfunction()

# The value in <path>, or "" if it is damaged or of another version.
function(_cuda_arch_read_value out path)
  file(READ "${path}" text)
  _cuda_arch_deserialise(value "${text}")
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# Keeps <answer> under <name>, for as long as <key> and <files> stay the same.
function(_cuda_arch_store_answer name key answer files)
  string(MD5 key "${key}")
  list(REMOVE_DUPLICATES files)
  _cuda_arch_stamp(stamp "${files}")
  _cuda_arch_record(kept stored answer "${answer}" files "${files}" stamp ${stamp} key ${key})
  _cuda_arch_store_path(path "${name}.txt")
  _cuda_arch_write_value("${path}" ${kept})
  set_property(GLOBAL PROPERTY _CUDA_ARCH_FRESH_${name} TRUE)
endfunction()

# What was kept under <name>, or "" if it no longer holds. With ALWAYS, asking afresh does not
# count against it.
function(_cuda_arch_stored_answer out name key)
  set(${out} "" PARENT_SCOPE)
  _cuda_arch_store_path(path "${name}.txt")
  _cuda_arch_global(afresh AFRESH)
  _cuda_arch_global(fresh FRESH_${name})
  if((afresh AND NOT fresh AND NOT ARGN STREQUAL "ALWAYS") OR NOT EXISTS "${path}")
    return()
  endif()
  _cuda_arch_read_value(kept "${path}")
  string(MD5 key "${key}")
  _cuda_arch_unpack(kept answer files stamp key)
  if(kept.key STREQUAL key)
    _cuda_arch_stamp(stamp "${kept.files}")
    if(kept.stamp STREQUAL stamp)
      set(${out} "${kept.answer}" PARENT_SCOPE)
    endif()
  endif()
endfunction()
