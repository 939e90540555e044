# The script that stands in front of nvcc. It has probe/compile built when it is first needed, and
# runs the plain command if that fails. So no target depends on it, and its path never changes.
_cuda_arch_use(facts/files facts/program facts/store)

# Writes the script into the store as <file>, and gives its path. <memory> is the limit, or "" to leave that to
# the environment of the build.
function(_cuda_arch_launcher_script out file memory)
  _cuda_arch_program_path(program compile)
  _cuda_arch_global(compiler COMPILER)
  _cuda_arch_home(home)
  get_filename_component(name "${program}" NAME)
  _cuda_arch_store_path(shared ${name})
  _cuda_arch_store_path(store "")
  file(REMOVE "${shared}.failed")

  set(cmake "${CMAKE_COMMAND}")
  foreach(variable IN ITEMS program compiler home shared store cmake)
    _cuda_arch_shell_word(${variable} "${${variable}}")
  endforeach()
  set(limit "")
  if(NOT memory STREQUAL "")
    set(limit "export CUDA_ARCH_DETECT_MEMORY=${memory}\n")
  endif()
  set(
    text
    "#!/bin/sh
${limit}[ -e ${program} ] || [ -e ${shared}.failed ] ||
  ${cmake} -DPROGRAM=${program} -DCOMPILER=${compiler} -DSTORE=${store} \\
    -P ${home}/cmake/build_time/launcher.cmake </dev/null >&2
[ -x ${program} ] && exec ${program} ${shared} \"$@\"
exec \"$@\"
"
  )

  # Other compiles may be reading the old one.
  _cuda_arch_scratch_path(scratch)
  _cuda_arch_store_path(script ${file})
  file(WRITE "${scratch}" "${text}")
  file(
    CHMOD
    "${scratch}"
    PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ WORLD_READ
  )
  file(RENAME "${scratch}" "${script}")
  set(${out} "${script}" PARENT_SCOPE)
endfunction()
