# Judges the device code in a binary (facts/binary.cmake). Each container is judged by itself: one
# source built for the wrong target breaks a program whose images, taken together, look fine.
_cuda_arch_use(plan/driver_findings plan/runs_on plan/toolkit_fit request/images)

# The images of one group of container. Code for link-time optimisation ends up as machine code.
function(_cuda_arch_group_images out group)
  _cuda_arch_unpack(group images)
  string(REPLACE "-lto" "-real" images "${group.images}")
  string(REPLACE " " ";" images "${images}")
  _cuda_arch_sorted(images "${images}")
  set(${out} "${images}" PARENT_SCOPE)
endfunction()

# Whether a binary keeps separate containers for different GPUs by design, as NVIDIA's libraries
# do, and anything that links one of them statically.
function(_cuda_arch_is_built_per_gpu out binary)
  _cuda_arch_unpack(binary file groups)
  _cuda_arch_pluck(counts "${binary.groups}" count)
  list(LENGTH counts kinds)
  string(REPLACE ";" "+" sum "0;${counts};0")
  string(REPLACE "++" "+" sum "${sum}")
  math(EXPR containers "${sum}")
  set(nvidia "cu(blas|sparse)(Lt)?|cusolver(Mg)?|cufft|curand|cudnn[a-z_]*|nccl|npp[a-z]*|nvjpeg")
  set(${out} FALSE PARENT_SCOPE)
  if(
    binary.file MATCHES "(^|/)(lib)?(${nvidia})(_static|64_[0-9]+)?\\.(so|a|dll)[.0-9]*$"
    OR (kinds GREATER_EQUAL 4 AND containers GREATER_EQUAL 50)
  )
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

_cuda_arch_declare(
  coverage
  [[
  gpu       which GPU this is about
  verdict   sass, ptx (some containers need it), partial or nothing
  sass      how many containers serve it with machine code
  ptx       how many with PTX
  nothing   how many do not load
  unserved  the groups of those
  code      the finding that explains them
]]
)

# How <gpu> fares.
function(_cuda_arch_binary_coverage out binary gpu)
  _cuda_arch_unpack(binary groups)
  set(sass 0)
  set(ptx 0)
  set(nothing 0)
  set(unserved "")
  set(code ptx-too-new)
  foreach(group IN LISTS binary.groups)
    _cuda_arch_unpack(group count ptx_version)
    _cuda_arch_group_images(images "${group}")
    _cuda_arch_coverage(by "${images}" "${group.ptx_version}" "${gpu}")
    if(by STREQUAL "nothing")
      set(code gpu-not-covered)
    endif()
    if(NOT by MATCHES "^(sass|ptx)$")
      set(by nothing)
      list(APPEND unserved "${group}")
    endif()
    math(EXPR ${by} "${${by}} + ${group.count}")
  endforeach()
  if(sass EQUAL 0 AND ptx EQUAL 0)
    set(verdict nothing)
  elseif(nothing GREATER 0)
    set(verdict partial)
  elseif(ptx GREATER 0)
    set(verdict ptx)
  else()
    set(verdict sass)
  endif()
  _cuda_arch_record(
    coverage coverage
    gpu ${gpu} verdict ${verdict} sass ${sass} ptx ${ptx} nothing ${nothing} code ${code} unserved
    "${unserved}"
  )
  set(${out} "${coverage}" PARENT_SCOPE)
endfunction()

# A phrase for each of the first few <groups>.
function(_cuda_arch_group_phrases out groups)
  set(phrases "")
  list(SUBLIST groups 0 4 groups)
  foreach(group IN LISTS groups)
    _cuda_arch_unpack(group count example)
    _cuda_arch_group_images(images ${group})
    _cuda_arch_architectures(architectures "${images}")
    _cuda_arch_phrase(
      phrase containers
      count ${group.count} architectures "${architectures}" example "${group.example}"
    )
    list(APPEND phrases ${phrase})
  endforeach()
  set(${out} "${phrases}" PARENT_SCOPE)
endfunction()

# An error if <coverage> means that the binary fails on that GPU, else "". Gaps are by design in a
# binary built per GPU, and in containers with only `a` or `f` code, which programs choose to call.
function(_cuda_arch_coverage_finding out binary coverage)
  _cuda_arch_unpack(binary file)
  _cuda_arch_unpack(coverage verdict unserved code gpu)
  _cuda_arch_unpack(coverage.gpu capability)
  set(${out} "" PARENT_SCOPE)
  set(unserved "${coverage.unserved}")
  if(coverage.verdict STREQUAL "partial")
    _cuda_arch_is_built_per_gpu(by_design "${binary}")
    foreach(group IN LISTS coverage.unserved)
      _cuda_arch_group_images(images ${group})
      _cuda_arch_with_suffix(plain "${images}" "")
      if(NOT plain)
        list(REMOVE_ITEM unserved ${group})
      endif()
    endforeach()
    if(by_design)
      return()
    endif()
  endif()
  if(unserved STREQUAL "")
    return()
  endif()
  _cuda_arch_group_phrases(groups "${unserved}")
  string(REGEX MATCH "partial" partial ${coverage.verdict})
  set(finding "")
  _cuda_arch_add_finding(
    finding ${coverage.code} file-${coverage.code} SEVERITY error
    file "${binary.file}" partial "${partial}" gpu ${coverage.gpu} groups "${groups}"
    EDIT rebuild-for capability ${coverage.gpu.capability}
  )
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

# bad-binary or probe-failed if it could not be read, else "".
function(_cuda_arch_unreadable_finding out binary)
  _cuda_arch_unpack(binary file problem failure)
  set(finding "")
  if(binary.failure)
    _cuda_arch_probe_finding(finding "${binary.failure}" "${binary.file}")
    _cuda_arch_regrade(finding "${finding}" warning error)
  elseif(NOT binary.problem STREQUAL "")
    _cuda_arch_add_finding(
      finding bad-binary bad-binary file "${binary.file}" problem "${binary.problem}"
      EDIT name-whole-binary
    )
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

# A warning if a library has device code, but none for some of <gpus>; else "".
function(_cuda_arch_library_code_finding out library binary gpus)
  _cuda_arch_unpack(binary groups)
  set(left_out "")
  foreach(gpu IN LISTS gpus)
    _cuda_arch_binary_coverage(coverage "${binary}" "${gpu}")
    _cuda_arch_unpack(coverage verdict)
    if(binary.groups AND coverage.verdict STREQUAL "nothing")
      list(APPEND left_out "${gpu}")
    endif()
  endforeach()
  set(finding "")
  if(left_out)
    _cuda_arch_add_finding(
      finding gpu-not-covered library-lacks-code library ${library} gpus "${left_out}"
      INSTALL install-library-for-gpu
    )
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

# An error if the PTX in <binary> shows a toolkit whose programs the driver of <gpu> cannot start.
# Machine code alone does not tell which toolkit made it.
function(_cuda_arch_binary_driver_finding out binary gpu system)
  _cuda_arch_unpack(binary file groups)
  _cuda_arch_unpack(gpu driver_cuda)
  _cuda_arch_pluck(versions "${binary.groups}" ptx_version)
  _cuda_arch_sorted(versions "${versions}")
  set(finding "")
  # From CUDA 11 on, which wrote PTX 7, the two major versions rise together.
  if(versions MATCHES "([7-9]|[1-9][0-9])\\.[0-9]+$")
    math(EXPR major "${CMAKE_MATCH_1} + 4")
    _cuda_arch_driver_starts(starts "${gpu}" ${major}.0 ${system})
    if(NOT starts)
      _cuda_arch_add_finding(
        finding driver-too-old file-needs-newer-driver SEVERITY error
        file "${binary.file}" major ${major} gpu ${gpu} supported ${gpu.driver_cuda}
        INSTALL upgrade-or-rebuild supported ${gpu.driver_cuda}
      )
    endif()
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()
