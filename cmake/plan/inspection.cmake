# What the inspector's answer means to the reader: how grave each gap is, and what would mend it.
_cuda_arch_use(plan/binary plan/gap_findings)

# The findings of an answered <inspection>.
function(_cuda_arch_inspection_findings out inspection)
  _cuda_arch_unpack(inspection subjects)
  _cuda_arch_problem_findings(findings ${inspection})
  foreach(subject IN LISTS inspection.subjects)
    _cuda_arch_gap_findings(gaps ${inspection} ${subject})
    _cuda_arch_size_finding(size ${inspection} ${subject})
    list(APPEND findings ${gaps} ${size})
  endforeach()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()

# A phrase that names <subject>.
function(_cuda_arch_subject_phrase out subject)
  _cuda_arch_unpack(subject kind name version path needed_by files)
  if(NOT subject.name STREQUAL "")
    _cuda_arch_phrase(phrase package name "${subject.name}" version "${subject.version}")
  elseif(subject.kind STREQUAL "files")
    _cuda_arch_phrase(phrase many-files count ${subject.files})
  else()
    _cuda_arch_phrase(phrase path path "${subject.path}" needed_by "${subject.needed_by}")
  endif()
  set(${out} ${phrase} PARENT_SCOPE)
endfunction()

function(_cuda_arch_problem_findings out inspection)
  _cuda_arch_unpack(inspection problems unread lacking expected)
  set(findings "")
  foreach(problem IN LISTS inspection.problems)
    _cuda_arch_unpack(problem file problem kind is_installed)
    set(code bad-binary)
    set(severity error)
    set(remedy name-whole-binary)
    if(problem.kind STREQUAL "not-understood")
      set(code cannot-judge)
      set(remedy inspect-the-objects)
    elseif(problem.kind STREQUAL "past-limit")
      set(remedy inspect-in-parts)
    endif()
    if(NOT inspection.expected AND (problem.is_installed OR code STREQUAL "cannot-judge"))
      set(severity warning)
    endif()
    _cuda_arch_add_finding(
      findings ${code} bad-binary SEVERITY ${severity}
      file "${problem.file}" problem "${problem.problem}"
      EDIT ${remedy}
    )
  endforeach()
  if(inspection.unread)
    _cuda_arch_add_finding(
      findings bad-binary many-unread SEVERITY warning count ${inspection.unread}
      EDIT name-whole-binary
    )
  endif()
  foreach(library IN LISTS inspection.lacking)
    _cuda_arch_lacking_finding(finding ${library})
    list(APPEND findings ${finding})
  endforeach()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()

# The findings about code that is not there. <is_here> says whether the verdict is for this machine,
# so that a library which its loader cannot find matters by itself.
function(_cuda_arch_no_code_findings out inspection is_here)
  _cuda_arch_unpack(inspection subjects expected missing wants)
  set(findings "")
  set(has_code FALSE)
  foreach(subject IN LISTS inspection.subjects)
    _cuda_arch_unpack(subject kind containers needed_by is_nvidias has_unread_files)
    # What a release links to is not what it ships.
    if(inspection.expected AND subject.is_nvidias AND NOT subject.needed_by STREQUAL "")
      continue()
    elseif(subject.containers OR subject.has_unread_files)
      set(has_code TRUE)
    elseif(subject.is_nvidias AND NOT inspection.expected)
      set(has_code TRUE)
    elseif(inspection.expected AND NOT subject.kind MATCHES "^file")
      _cuda_arch_subject_phrase(name ${subject})
      _cuda_arch_add_finding(
        findings request-not-met no-device-code SEVERITY error
        subject ${name} gpus "${inspection.expected}" EDIT build-with-cuda
      )
    endif()
  endforeach()
  if(is_here OR NOT (has_code OR inspection.expected))
    _cuda_arch_missing_library_findings(missing ${inspection} ${has_code})
    list(APPEND findings ${missing})
  endif()
  _cuda_arch_has_error(is_explained "${findings}")
  if("gaps" IN_LIST inspection.wants AND NOT has_code AND NOT is_explained)
    set(code gpu-not-covered)
    if(inspection.expected)
      set(code request-not-met)
    endif()
    _cuda_arch_pluck(absent "${inspection.missing}" others)
    string(REGEX MATCHALL "[^ ;]+" absent "${absent}")
    _cuda_arch_sorted(absent "${absent}")
    _cuda_arch_add_finding(
      findings ${code} no-kernels-given SEVERITY error absent "${absent}" EDIT inspect-the-library
    )
  endif()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()

# Python and the like may load an extension's libraries before it, so that is only a warning.
function(_cuda_arch_missing_library_findings out inspection has_code)
  _cuda_arch_unpack(inspection missing wants)
  set(findings "")
  foreach(missing IN LISTS inspection.missing)
    _cuda_arch_unpack(missing file is_program cuda)
    set(severity warning)
    if(NOT has_code OR (missing.is_program AND "gaps" IN_LIST inspection.wants))
      set(severity error)
    endif()
    if(NOT missing.cuda STREQUAL "")
      string(REPLACE " " ", " names "${missing.cuda}")
      _cuda_arch_add_finding(
        findings library-missing needed-library-missing SEVERITY ${severity}
        file "${missing.file}" names "${names}" INSTALL install-needed-library
      )
    endif()
  endforeach()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_size_finding out inspection subject)
  _cuda_arch_unpack(inspection max_size)
  _cuda_arch_unpack(subject kind bytes largest_file is_large needed_by)
  # Named files have a budget each, even where they are too many to be shown apart.
  set(largest "")
  if(subject.kind STREQUAL "files")
    set(subject.bytes ${subject.largest_file})
    set(largest TRUE)
  endif()
  set(finding "")
  if(NOT subject.needed_by STREQUAL "")
    # Its size is somebody else's.
  elseif(NOT inspection.max_size STREQUAL "" AND subject.bytes GREATER inspection.max_size)
    _cuda_arch_subject_phrase(name ${subject})
    _cuda_arch_add_finding(
      finding too-large past-budget
      subject ${name} bytes ${subject.bytes} largest "${largest}" budget ${inspection.max_size}
      EDIT shrink-device-code
    )
  elseif(subject.is_large)
    _cuda_arch_subject_phrase(name ${subject})
    _cuda_arch_add_finding(
      finding too-large near-link-limit SEVERITY warning subject ${name} EDIT shrink-device-code
    )
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()
