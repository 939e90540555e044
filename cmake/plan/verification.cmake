# Makes findings of what the verifier saw in a build.
_cuda_arch_use(plan/binary records/binary)

_cuda_arch_declare(
  file_trouble
  [[
  owner    the target that has the file
  role     built or foreign
  file     its path
  problem  why it cannot be read or judged
  bytes    the size of its device code, where that is too large
  library  what is lacking to unpack it
]]
)

# The gaps among the verifier's <lines>, but for code that a folder took from cuda_arch_select() as
# flags. The <manifest> tells each owner's number among the <scopes>.
function(_cuda_arch_without_flag_selections out lines manifest scopes)
  _cuda_arch_records_in(gaps "${lines}" gap verified)
  set(kept "")
  foreach(gap IN LISTS gaps)
    _cuda_arch_unpack(gap owner images cause)
    string(REGEX REPLACE "[+.]" "\\\\\\0" owner "${gap.owner}")
    set(scope "")
    if(gap.cause STREQUAL "no-image" AND manifest MATCHES " ([0-9]+) ${owner} ")
      list(GET scopes ${CMAKE_MATCH_1} scope)
    endif()
    _cuda_arch_unpack(scope as_flags)
    set(list none)
    if(scope.as_flags)
      _cuda_arch_reported_architectures(list "${gap.images}")
      string(REPLACE ";" "," list "${list}")
    endif()
    if(NOT list IN_LIST scope.as_flags)
      list(APPEND kept ${gap})
    endif()
  endforeach()
  set(${out} "${kept}" PARENT_SCOPE)
endfunction()

# One finding for each cause and list among <gaps>, and those about whole files in <answer>. What
# lies below <own_folders> is the project's own.
function(_cuda_arch_verification_findings out answer gaps own_folders)
  set(keys "")
  foreach(gap IN LISTS gaps)
    _cuda_arch_unpack(gap gpu cause images owner file)
    set(judge ${gap.gpu})
    _cuda_arch_unpack(judge gpu reason jit)
    # A gap that is there anyway is not the JIT variable's doing, nor news for a second judge.
    string(MD5 seen "${gap.owner} ${gap.images} ${gap.file} ${judge.gpu}")
    if(DEFINED _cuda_arch_seen_${seen} AND judge.jit)
      continue()
    endif()
    set(_cuda_arch_seen_${seen} TRUE)
    _cuda_arch_gap_severity(severity ${gap} "${own_folders}")
    string(MD5 key "${gap.cause} ${gap.images} ${judge.reason} ${judge.jit} ${severity}")
    if(NOT key IN_LIST keys)
      list(APPEND keys ${key})
      set(first_${key} ${gap})
      set(severity_${key} ${severity})
      set(gpus_${key} "")
      set(places_${key} "")
    endif()
    _cuda_arch_gap_place(place ${gap})
    list(APPEND gpus_${key} ${judge.gpu})
    list(APPEND places_${key} ${place})
  endforeach()

  set(findings "")
  foreach(key IN LISTS keys)
    list(REMOVE_DUPLICATES gpus_${key})
    list(REMOVE_DUPLICATES places_${key})
    list(LENGTH places_${key} count)
    _cuda_arch_first_few(places "${places_${key}}" ${count} 5)
    _cuda_arch_built_gap_finding(finding ${first_${key}} ${places} "${gpus_${key}}")
    _cuda_arch_record(finding ${finding} severity ${severity_${key}})
    list(APPEND findings ${finding})
  endforeach()
  _cuda_arch_file_trouble_findings(more ${answer})
  list(APPEND findings ${more})
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()

# Nobody can tell whether a program calls the few kernels that another's large library lacks.
function(_cuda_arch_gap_severity out gap own_folders)
  _cuda_arch_unpack(gap role file count total)
  set(${out} warning PARENT_SCOPE)
  if(gap.role STREQUAL "foreign")
    foreach(folder IN LISTS own_folders)
      cmake_path(IS_PREFIX folder "${gap.file}" NORMALIZE is_own)
      if(is_own AND NOT gap.file MATCHES "-packages/")
        return()
      endif()
    endforeach()
    math(EXPR twice "2 * ${gap.count}")
    if(twice LESS gap.total)
      set(${out} note PARENT_SCOPE)
    endif()
  endif()
endfunction()

# A phrase: the target and the source that have <gap>.
function(_cuda_arch_gap_place out gap)
  _cuda_arch_unpack(gap owner role source file count)
  string(REGEX REPLACE "(\\.[a-z+]+)\\.(o|obj)$" "\\1" source "${gap.source}")
  string(REPLACE "${gap.owner}_generated_" "" source "${source}")
  set(id source-in-target)
  if(gap.role STREQUAL "foreign")
    set(id library-of-target)
  elseif(source STREQUAL "")
    set(id linked-into-target)
  endif()
  math(EXPR more "${gap.count} - 1")
  list(REMOVE_ITEM more 0)
  _cuda_arch_phrase(
    place ${id} target "${gap.owner}" source "${source}" file "${gap.file}" more "${more}"
  )
  set(${out} ${place} PARENT_SCOPE)
endfunction()

# The finding for <gap>, which <places> have alike for <gpus>.
function(_cuda_arch_built_gap_finding out gap places gpus)
  _cuda_arch_unpack(gap gpu cause images ptx_version packing toolkit kernels)
  set(judge ${gap.gpu})
  _cuda_arch_unpack(judge reason jit system)
  _cuda_arch_reported_architectures(built "${gap.images}")
  _cuda_arch_pluck(capabilities "${gpus}" capability)
  list(REMOVE_DUPLICATES capabilities)
  _cuda_arch_phrase(subject built-for places ${places} architectures "${built}")
  _cuda_arch_phrase(add_them build-it-for capabilities "${capabilities}")
  if(NOT judge.reason STREQUAL "found")
    _cuda_arch_phrase(gpus ${judge.reason}-gpus capabilities "${capabilities}")
  endif()

  set(finding "")
  if(judge.jit)
    _cuda_arch_add_finding(
      finding jit-setting built-jit-setting subject ${subject} variables "${judge.jit}"
      gpus "${gpus}" VARIABLE unset-variables variables "${judge.jit}"
    )
  elseif(gap.cause STREQUAL "no-image")
    set(code gpu-not-covered)
    if(judge.reason STREQUAL "requested")
      set(code request-not-met)
    endif()
    _cuda_arch_add_finding(
      finding ${code} built-no-image subject ${subject} gpus "${gpus}" EDIT ${add_them}
    )
  elseif(gap.cause STREQUAL "empty-kernel")
    string(REPLACE " " ";" kernels "${gap.kernels}")
    _cuda_arch_add_finding(
      finding kernel-empty built-empty-kernel subject ${subject} gpus "${gpus}"
      kernels "${kernels}" EDIT ${add_them}
    )
  elseif(gap.cause STREQUAL "unknown")
    _cuda_arch_add_finding(
      finding cannot-judge built-unknown subject ${subject} gpus "${gpus}" RUN try-it-there
    )
  else()
    _cuda_arch_driver_for_gap(
      driver ${gap.cause} "${gap.ptx_version}" "${gap.packing}" "${gap.toolkit}" ${judge.system}
    )
    set(code driver-too-old)
    set(remedy EDIT use-other-${gap.cause})
    if(gap.cause STREQUAL "ptx-too-new")
      set(code ptx-too-new)
      set(remedy EDIT ${add_them})
    endif()
    _cuda_arch_add_finding(
      finding ${code} built-${gap.cause} subject ${subject} gpus "${gpus}"
      ptx_version "${gap.ptx_version}" packing "${gap.packing}" toolkit "${gap.toolkit}" ${remedy}
      INSTALL driver-for-gap version "${driver.version}" cuda "${driver.cuda}"
    )
  endif()
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

# Warnings for the files in <answer> that could not be read, or are nearly too large.
function(_cuda_arch_file_trouble_findings out answer)
  _cuda_arch_unpack(answer lines failure)
  set(findings "")
  if(answer.failure)
    _cuda_arch_job_failure_finding(findings ${answer.failure})
  endif()
  foreach(topic IN ITEMS unreadable unjudged large lacking)
    _cuda_arch_records_in(troubles "${answer.lines}" ${topic} file_trouble)
    foreach(trouble IN LISTS troubles)
      _cuda_arch_unpack(trouble file problem library)
      if(topic STREQUAL "lacking")
        _cuda_arch_lacking_finding(finding ${trouble.library})
        list(APPEND findings ${finding})
      elseif(topic STREQUAL "large")
        _cuda_arch_add_finding(
          findings too-large near-link-limit subject "${trouble.file}" EDIT shrink-device-code
        )
      else()
        _cuda_arch_add_finding(
          findings cannot-judge bad-binary file "${trouble.file}" problem "${trouble.problem}"
          RUN try-it-there
        )
      endif()
    endforeach()
  endforeach()
  _cuda_arch_regrade(findings "${findings}" error warning)
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()
