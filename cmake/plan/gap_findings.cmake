# A finding for each gap that the inspector reports. A bare file is the reader's own, to rebuild. A
# package is somebody else's, unless --expect makes it a release to be gated.
_cuda_arch_use(data/capabilities data/toolkits plan/binary plan/from_tables plan/inspection)

# GPUs with the same gap share a finding.
function(_cuda_arch_gap_findings out inspection subject)
  _cuda_arch_unpack(inspection gaps gpus coverages expected)
  _cuda_arch_unpack(subject id)
  _cuda_arch_where(gaps "${inspection.gaps}" subject ${subject.id})
  set(${out} "" PARENT_SCOPE)
  if(gaps STREQUAL "")
    return()
  endif()
  _cuda_arch_where(coverages "${inspection.coverages}" subject ${subject.id})
  set(keys "")
  foreach(gap IN LISTS gaps)
    _cuda_arch_unpack(gap gpu cause count images is_nvidias)
    list(GET inspection.gpus ${gap.gpu} gpu)
    list(GET coverages ${gap.gpu} coverage)
    _cuda_arch_unpack(gpu capability driver_cuda)
    _cuda_arch_unpack(coverage is_mostly_lost)
    set(traits ${gap.cause} ${gap.count} ${gap.images} ${gap.is_nvidias})
    if(gap.cause STREQUAL "no-image")
      _cuda_arch_gap_side(side "${gap.images}" ${gpu.capability})
      list(APPEND traits ${side})
    elseif(NOT gap.cause STREQUAL "specific")
      list(APPEND traits ${gpu.driver_cuda})
    endif()
    if(gpu IN_LIST inspection.expected)
      list(APPEND traits expected)
    endif()
    string(MD5 key "${traits};${coverage.is_mostly_lost}")
    if(NOT key IN_LIST keys)
      list(APPEND keys ${key})
      set(case_${key} ${gap} ${coverage})
      set(gpus_${key} "")
    endif()
    list(APPEND gpus_${key} ${gpu})
  endforeach()
  set(findings "")
  foreach(key IN LISTS keys)
    _cuda_arch_gap_finding(finding ${inspection} ${subject} ${case_${key}} "${gpus_${key}}")
    list(APPEND findings ${finding})
  endforeach()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()

# Whether <capability> is older than all of the reported <images>, newer, or between. The GPU that
# stands for those to come is future.
function(_cuda_arch_gap_side out images capability)
  string(REGEX MATCHALL "[0-9]+" numbers "${images} ${capability}")
  _cuda_arch_sorted(numbers "${numbers}")
  _cuda_arch_future_gpu(future)
  _cuda_arch_unpack(future capability)
  set(${out} between PARENT_SCOPE)
  if(capability EQUAL future.capability)
    set(${out} future PARENT_SCOPE)
  elseif(numbers MATCHES "^${capability};")
    set(${out} older PARENT_SCOPE)
  elseif(numbers MATCHES ";${capability}$")
    set(${out} newer PARENT_SCOPE)
  endif()
endfunction()

# Only plain PTX reaches it.
function(_cuda_arch_future_gpu out)
  _cuda_arch_table_keys(capabilities capabilities)
  list(GET capabilities -1 newest)
  math(EXPR capability "${newest} / 10 * 10 + 30")
  _cuda_arch_record(label gpu name "future GPUs")
  _cuda_arch_record(gpu ${label} capability ${capability} alike ${label})
  set(${out} ${gpu} PARENT_SCOPE)
endfunction()

function(_cuda_arch_gap_finding out inspection subject gap coverage gpus)
  _cuda_arch_unpack(inspection expected system)
  _cuda_arch_unpack(subject name needed_by containers)
  _cuda_arch_unpack(gap cause count images kernels ptx_version packing toolkit)
  _cuda_arch_unpack(coverage served_by is_mostly_lost)
  list(GET gpus 0 gpu)
  _cuda_arch_unpack(gpu driver_cuda)
  set(reader user)
  if(gpu IN_LIST inspection.expected AND subject.needed_by STREQUAL "")
    set(reader publisher)
  elseif(subject.name STREQUAL "")
    set(reader builder)
  endif()
  _cuda_arch_gap_grade(grade ${gap} ${coverage.is_mostly_lost} ${reader})
  _cuda_arch_gap_remedies(remedies ${inspection} ${subject} ${gap} "${gpus}" ${reader} ${grade.severity})
  _cuda_arch_subject_phrase(name ${subject})
  _cuda_arch_gap_parts(parts ${inspection} ${subject} ${gap})
  _cuda_arch_driver_for_gap(
    needed ${gap.cause} "${gap.ptx_version}" "${gap.packing}" "${gap.toolkit}" ${inspection.system}
  )
  string(REGEX MATCHALL "[0-9]+" targets "${gap.images}")
  _cuda_arch_sorted(targets "${targets}")
  string(REPLACE " " ", " kernels "${gap.kernels}")
  _cuda_arch_unreadable_packings(packing "${gpu.driver_cuda}")
  string(REPLACE " " "|" used "${gap.packing}")
  list(FILTER packing INCLUDE REGEX "^(${used})$")
  string(REGEX MATCH "partial" partial ${coverage.served_by})
  set(cause gap-${gap.cause})
  if(gap.cause STREQUAL "no-image" AND reader STREQUAL "user")
    set(cause gap-in-package-${grade.severity})
  endif()
  set(finding "")
  _cuda_arch_add_finding(
    finding ${grade.code} ${cause} SEVERITY ${grade.severity}
    subject ${name} gpus "${gpus}" partial "${partial}" parts ${parts} kernels "${kernels}"
    count ${gap.count} total ${subject.containers} targets "${targets}" packing "${packing}"
    ptx "${gap.ptx_version}" supported "${gpu.driver_cuda}" needed "${needed.cuda}"
    REMEDIES "${remedies}"
  )
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

_cuda_arch_table(
  gap_causes
  [[
cause           | code
no-image        | gpu-not-covered
specific        | gpu-not-covered
ptx-too-new     | ptx-too-new
packing         | driver-too-old
runtime-too-new | driver-too-old
empty-kernel    | kernel-empty
unknown         | cannot-judge
private         | cannot-judge
other-build     | gpu-not-covered
]]
)

# Sets <prefix>.code and <prefix>.severity. <reader> is builder, publisher or user. Nobody can tell
# whether a user would call the kernels that are missing, so that is an error only if most are.
function(_cuda_arch_gap_grade prefix gap is_mostly_lost reader)
  _cuda_arch_unpack(gap cause is_nvidias)
  _cuda_arch_lookup(row gap_causes ${gap.cause} code)
  set(severity error)
  if(
    gap.cause MATCHES "^(private|other-build)$"
    OR (gap.cause STREQUAL "specific" AND NOT is_mostly_lost)
  )
    set(severity note)
  elseif(gap.cause STREQUAL "empty-kernel" OR (gap.is_nvidias AND NOT reader STREQUAL "publisher"))
    set(severity warning)
  elseif(gap.cause STREQUAL "unknown" AND NOT reader STREQUAL "publisher")
    set(severity warning)
  elseif(gap.cause STREQUAL "no-image" AND reader STREQUAL "user" AND NOT is_mostly_lost)
    set(severity warning)
  endif()
  if(
    reader STREQUAL "publisher"
    AND row.code STREQUAL "gpu-not-covered"
    AND severity STREQUAL "error"
  )
    set(row.code request-not-met)
  endif()
  set(${prefix}.code ${row.code} PARENT_SCOPE)
  set(${prefix}.severity ${severity} PARENT_SCOPE)
endfunction()

# A phrase for the largest few kinds of container in <gap>.
function(_cuda_arch_gap_parts out inspection subject gap)
  _cuda_arch_unpack(inspection parts)
  _cuda_arch_unpack(subject kind)
  _cuda_arch_unpack(gap key parts)
  _cuda_arch_where(parts "${inspection.parts}" key ${gap.key})
  set(phrases "")
  foreach(part IN LISTS parts)
    _cuda_arch_unpack(part count images source file)
    _cuda_arch_reported_architectures(architectures "${part.images}")
    if(subject.kind MATCHES "^(file|library)$")
      set(part.file "")
    endif()
    string(REGEX MATCH "-tile" tile "${part.images}")
    _cuda_arch_phrase(
      phrase containers-in
      count ${part.count} architectures "${architectures}" tile "${tile}" example "${part.source}"
      file "${part.file}"
    )
    list(APPEND phrases ${phrase})
  endforeach()
  _cuda_arch_first_few(phrase "${phrases}" ${gap.parts} 3)
  set(${out} ${phrase} PARENT_SCOPE)
endfunction()

function(_cuda_arch_gap_remedies out inspection subject gap gpus reader severity)
  _cuda_arch_unpack(inspection system)
  _cuda_arch_unpack(subject name is_nvidias)
  _cuda_arch_unpack(gap cause images ptx_version packing toolkit)
  _cuda_arch_pluck(capabilities "${gpus}" capability)
  list(GET gpus 0 gpu)
  _cuda_arch_unpack(gpu capability driver_cuda)
  _cuda_arch_gap_side(side "${gap.images}" ${gpu.capability})
  set(kind EDIT)
  set(way rebuild)
  if(reader STREQUAL "user" OR subject.is_nvidias)
    set(kind INSTALL)
    set(way install)
  endif()
  set(remedies "")
  if(gap.cause MATCHES "^(ptx-too-new|packing|runtime-too-new)$")
    _cuda_arch_driver_for_gap(
      needed ${gap.cause} "${gap.ptx_version}" "${gap.packing}" "${gap.toolkit}" ${inspection.system}
    )
    _cuda_arch_phrase(upgrade driver-for-gap version "${needed.version}" cuda "${needed.cuda}")
    _cuda_arch_add_remedy(remedies INSTALL ${upgrade})
    set(id ${way}-for-driver)
  elseif(gap.cause MATCHES "^(specific|unknown|private|other-build)$")
    set(id about-${gap.cause})
  elseif(gap.cause STREQUAL "empty-kernel")
    set(id ${way}-with-bodies)
  elseif(side STREQUAL "future")
    set(id rebuild-with-ptx)
  elseif(way STREQUAL "install" AND side STREQUAL "older")
    set(id install-older-build)
  else()
    set(id ${way}-for-gpus)
  endif()
  _cuda_arch_toolkit_span(span "${gpus}" "${gap.toolkit}")
  string(REGEX MATCH "warning" only_if ${severity})
  _cuda_arch_phrase(
    phrase ${id}
    name "${subject.name}" capabilities "${capabilities}" supported "${gpu.driver_cuda}"
    first "${span.first}" last "${span.last}" only_if "${only_if}"
  )
  _cuda_arch_add_remedy(remedies ${kind} ${phrase})
  set(${out} "${remedies}" PARENT_SCOPE)
endfunction()

# The toolkits that can target <gpus>: <prefix>.first, if the release <used> is older than that, and
# <prefix>.last, if the newest no longer can.
function(_cuda_arch_toolkit_span prefix gpus used)
  _cuda_arch_toolkits_for(fitting "${gpus}")
  _cuda_arch_table_keys(releases toolkits)
  list(GET releases -1 newest)
  string(REGEX REPLACE ";.*" "" first "${fitting}")
  string(REGEX REPLACE ".*;" "" last "${fitting}")
  if(used VERSION_GREATER_EQUAL first)
    set(first "")
  endif()
  if(last STREQUAL newest)
    set(last "")
  endif()
  set(${prefix}.first "${first}" PARENT_SCOPE)
  set(${prefix}.last "${last}" PARENT_SCOPE)
endfunction()
