# Turns the manifest of a build (apply/manifest.cmake) into the verifier's lines about files.
_cuda_arch_use(facts/files records/binary)

# <manifest>, with a line for each program, library and fat binary in its `loose` folders that it
# does not name already. A cubin is for one GPU by nature, and NVIDIA's files are only copied there.
function(_cuda_arch_with_loose_files out manifest)
  set(rest "${manifest}")
  while(rest MATCHES "\nloose ([^ ]+ [^ ]+ [^ ]+) ([^\n]*)(.*)")
    set(about "${CMAKE_MATCH_1}")
    set(rest "${CMAKE_MATCH_3}")
    _cuda_arch_glob(files "${CMAKE_MATCH_2}" "*")
    list(FILTER files INCLUDE REGEX "(/[^/.]+|\\.(so[.0-9]*|a|dll|exe|lib|pyd|fatbin))$")
    list(FILTER files EXCLUDE REGEX "/(lib)?(cu(blas|d|fft|ra|s|te)|nv|npp|nccl)[^/]*$")
    foreach(file IN LISTS files)
      string(FIND "${manifest}" " ${file}\n" position)
      if(position EQUAL -1 AND NOT IS_SYMLINK "${file}" AND NOT IS_DIRECTORY "${file}")
        string(APPEND manifest "program ${about} ${file}\n")
      endif()
    endforeach()
  endwhile()
  set(${out} "${manifest}" PARENT_SCOPE)
endfunction()

# Make's rule that <stamp> depends on those files of the default build that are there.
function(_cuda_arch_depfile_text out manifest stamp)
  string(REGEX MATCHALL "\n(object|static|shared|program) yes [^\r\n]*" paths "${manifest}")
  list(TRANSFORM paths REPLACE "^\n[^ ]+ yes [^ ]+ [^ ]+ (.*)" "\\1")
  set(text "${stamp}:")
  foreach(path IN LISTS paths)
    if(EXISTS "${path}")
      string(APPEND text "\n${path}")
    endif()
  endforeach()
  string(REGEX REPLACE "[ #]" "\\\\\\0" text "${text}")
  string(REPLACE "$" "$$" text "${text}")
  string(REPLACE "\n" " \\\n  " text "${text}")
  set(${out} "${text}\n" PARENT_SCOPE)
endfunction()

# The verifier's `file` and `search` lines for <manifest>, with @<number of a scope>@ for its GPUs.
# With <only>, they are for that target, whose file is <only_file>, and for the <narrowed> scopes.
function(_cuda_arch_job_lines out manifest narrowed only only_file)
  _cuda_arch_escape(text "${manifest}")
  string(REPLACE "%0D" "" text "${text}")
  string(REPLACE "%0A" "\n" text "${text}")
  set(own "(object|static|shared|program)")
  if(NOT only STREQUAL "")
    # A part that was narrowed keeps its own GPUs, wherever it ends up.
    string(REGEX REPLACE "[+.]" "\\\\\\0" name "${only}")
    list(JOIN narrowed "|" narrowed)
    string(REGEX REPLACE "\n${own} yes" "\n\\1 no" text "${text}")
    string(
      REGEX
      REPLACE
      "\n${own} no ([0-9]+ ${name} |(x${narrowed}) )"
      "\n\\1 yes \\2"
      text
      "${text}"
    )
    if(NOT text MATCHES " yes [0-9]+ ${name} ")
      _cuda_arch_escape(file "${only_file}")
      string(APPEND text "program yes 0 ${only} ${file}\n")
    endif()
  endif()
  set(rest " ([0-9]+) ([^ ]+) ([^\n]*)")
  set(file "\ncuda-arch-fact file &gpus=@\\2@&owner=\\3&path=\\4&role")
  string(REGEX REPLACE "\n${own} yes${rest}" "${file}=built" text "${text}")
  string(REGEX REPLACE "\n(object|static) no${rest}" "${file}=origin" text "${text}")
  string(
    REGEX
    REPLACE
    "\n(linked) no ([0-9]+) ([^ ]+) ([^\n]*\\.(a|lib|o|obj))\n"
    "${file}=origin\n\n"
    text
    "${text}"
  )
  string(
    REGEX
    REPLACE
    "\n(shared|linked) no [^ ]+ [^ ]+ ([^\n]*)/[^\n]*"
    "\ncuda-arch-fact search &path=\\2"
    text
    "${text}"
  )
  set(${out} "${text}\n" PARENT_SCOPE)
endfunction()

# The `file` lines of the toolkit's static libraries, whose gaps are by design.
function(_cuda_arch_toolkit_lines out outcome)
  _cuda_arch_unpack(outcome toolkit libraries)
  _cuda_arch_unpack(outcome.toolkit library_folders)
  _cuda_arch_pluck(folders "${outcome.libraries}" link_file)
  list(TRANSFORM folders REPLACE "/[^/]*$" "")
  _cuda_arch_sorted(folders "${folders};${outcome.toolkit.library_folders}")
  set(files "")
  foreach(folder IN LISTS folders)
    _cuda_arch_glob(found "${folder}" "*.a")
    list(FILTER found INCLUDE REGEX "/lib(cudadevrt|(cu|n)[^/]*_static[^/]*)\\.a$")
    foreach(path IN LISTS found)
      _cuda_arch_record(file job_file path "${path}" role toolkit)
      list(APPEND files ${file})
    endforeach()
  endforeach()
  _cuda_arch_records_as_lines(lines "${files}" file)
  set(${out} "${lines}" PARENT_SCOPE)
endfunction()
