# Reads the files in -DMANIFEST (apply/verify.cmake), and says where their device code runs.
#
# As cuda_arch_verify, it writes -DSTAMP unless STRICT makes it fail. As the test of
# cuda_arch_check_binary(), it judges -DONLY one target, whose -DFILE may be an imported one.
cmake_minimum_required(VERSION 3.20...4.4)
include("${CMAKE_CURRENT_LIST_DIR}/prelude.cmake")
_cuda_arch_use(
  facts/binary facts/files facts/store plan/judges plan/verification report/messages report/words
  survey/settings
)

# The verifier's `file` and `search` lines for <manifest>, with @<number of a scope>@ for its GPUs.
function(job_lines out manifest narrowed)
  _cuda_arch_escape(text "${manifest}")
  string(REPLACE "%0D" "" text "${text}")
  string(REPLACE "%0A" "\n" text "${text}")
  set(own "(object|static|shared|program)")
  if(DEFINED ONLY)
    # A part that was narrowed keeps its own GPUs, wherever it ends up.
    string(REGEX REPLACE "[+.]" "\\\\\\0" name "${ONLY}")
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
      _cuda_arch_escape(file "${FILE}")
      string(APPEND text "program yes 0 ${ONLY} ${file}\n")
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
function(toolkit_lines out outcome)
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

if(DEFINED STAMP)
  file(REMOVE "${STAMP}")
endif()
file(READ "${MANIFEST}" manifest)
string(REGEX MATCH "^[^\r\n]+" name "${manifest}")
_cuda_arch_store_path(file ${name})
_cuda_arch_read_value(scopes "${file}")
if(scopes STREQUAL "")
  file(REMOVE "${file}")
  message(WARNING " CudaArchDetect cannot read ${file}. Configure again.")
  return()
endif()

_cuda_arch_jit_variables(jit)
set(whole_plan FALSE)
if(DEFINED ONLY)
  set(whole_plan TRUE)
endif()
set(judges "")
set(narrowed "")
set(number 0)
foreach(scope IN LISTS scopes)
  _cuda_arch_scope_judges(judges_${number} ${scope} "${jit}" ${whole_plan})
  list(APPEND judges ${judges_${number}})
  _cuda_arch_unpack(scope selected)
  if(scope.selected)
    list(APPEND narrowed "|${number}")
  endif()
  math(EXPR number "${number} + 1")
endforeach()
list(REMOVE_DUPLICATES judges)
if(DEFINED ONLY AND judges STREQUAL "")
  message("Skipped: there is no GPU or plan to judge for, since the architectures are OFF.")
  return()
endif()

string(JOIN "" narrowed ${narrowed})
job_lines(files "${manifest}" "${narrowed}")
set(number 0)
foreach(scope IN LISTS scopes)
  list(JOIN judges_${number} " " ids)
  string(REPLACE "&gpus=@${number}@" "&gpus=${ids}" files "${files}")
  math(EXPR number "${number} + 1")
endforeach()
list(GET scopes 0 scope)
_cuda_arch_unpack(scope outcome)
toolkit_lines(vendor ${scope.outcome})
_cuda_arch_judge_rules(rules "${judges}")
_cuda_arch_records_as_lines(gpus "${rules}" gpu)
_cuda_arch_run_job(answer verify "${gpus}${vendor}${files}")

_cuda_arch_unpack(answer lines failure)
_cuda_arch_unpack(saved folders)
_cuda_arch_records_in(groups "${answer.lines}" group verified)
_cuda_arch_without_flag_selections(gaps "${answer.lines}" "${manifest}" "${scopes}")
_cuda_arch_verification_findings(findings ${answer} "${gaps}" "${saved.folders}")
if(DEFINED ONLY AND groups STREQUAL "" AND NOT answer.failure)
  _cuda_arch_add_finding(
    findings gpu-not-covered target-has-no-kernels target ${ONLY} EDIT check-other-target
  )
endif()
_cuda_arch_weigh_findings(findings "${findings}" ${settings})
_cuda_arch_unpack(settings front)
_cuda_arch_where(faults "${findings}" severity NOT note)
if(DEFINED ONLY)
  _cuda_arch_fail_with("${faults}")
endif()
_cuda_arch_print_findings("${findings}" ${settings.front} TRUE)
if(faults STREQUAL "")
  _cuda_arch_verification_summary(summary "${groups}" "${judges}" "${gaps}")
  _cuda_arch_words(summary ${summary} ${settings.front})
  _cuda_arch_status("${summary}")
endif()
if(DEFINED STAMP)
  file(TOUCH "${STAMP}")
endif()
