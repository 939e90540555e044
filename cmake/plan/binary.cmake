# Judges the device code in a binary (facts/binary.cmake). Each container is judged by itself: one
# source built for the wrong target breaks a program whose images, taken together, look fine.

# The images of one shape of container. Code for link-time optimisation ends up as machine code.
function(_cuda_arch_shape_images out shape)
  _cuda_arch_unpack(shape images)
  string(REPLACE "-lto" "-real" images "${shape.images}")
  string(REPLACE " " ";" images "${images}")
  _cuda_arch_sorted(images "${images}")
  set(${out} "${images}" PARENT_SCOPE)
endfunction()

# Whether a binary keeps separate containers for different GPUs by design, as NVIDIA's libraries
# do, and anything that links one of them statically.
function(_cuda_arch_is_built_per_gpu out binary)
  _cuda_arch_unpack(binary file shapes)
  _cuda_arch_pluck(counts "${binary.shapes}" count)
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

# How <gpu> fares: a record that counts the containers served by sass, ptx and nothing, with:
#   verdict    sass, ptx (some need it), partial or nothing
#   unserved   the shapes that do not load
#   code       the finding that explains them
function(_cuda_arch_binary_coverage out binary gpu)
  _cuda_arch_unpack(binary shapes)
  set(sass 0)
  set(ptx 0)
  set(nothing 0)
  set(unserved "")
  set(code ptx-too-new)
  foreach(shape IN LISTS binary.shapes)
    _cuda_arch_unpack(shape count ptx_version)
    _cuda_arch_shape_images(images "${shape}")
    _cuda_arch_coverage(by "${images}" "${shape.ptx_version}" "${gpu}")
    if(by STREQUAL "nothing")
      set(code gpu-not-covered)
    endif()
    if(NOT by MATCHES "^(sass|ptx)$")
      set(by nothing)
      list(APPEND unserved "${shape}")
    endif()
    math(EXPR ${by} "${${by}} + ${shape.count}")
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
    coverage "${gpu}"
    verdict ${verdict} sass ${sass} ptx ${ptx} nothing ${nothing} code ${code} unserved
    "${unserved}"
  )
  set(${out} "${coverage}" PARENT_SCOPE)
endfunction()

# "2 container(s) with only 80-real (such as old.cu.o)", for the first few <shapes>.
function(_cuda_arch_shapes_text out shapes)
  set(text "")
  list(SUBLIST shapes 0 4 shapes)
  foreach(shape IN LISTS shapes)
    _cuda_arch_unpack(shape count example)
    _cuda_arch_shape_images(images "${shape}")
    _cuda_arch_architectures(architectures "${images}")
    _cuda_arch_extend(text ", " "${shape.count} container(s) built for \"${architectures}\"")
    if(NOT shape.example STREQUAL "")
      string(APPEND text " (such as ${shape.example})")
    endif()
  endforeach()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# An error if <coverage> means that the binary fails on that GPU, else "". Gaps are by design in a
# binary built per GPU, and in containers with only `a` or `f` code, which programs choose to call.
function(_cuda_arch_coverage_finding out binary coverage)
  _cuda_arch_unpack(binary file)
  _cuda_arch_unpack(coverage verdict unserved code label capability)
  set(${out} "" PARENT_SCOPE)
  set(unserved "${coverage.unserved}")
  if(coverage.verdict STREQUAL "partial")
    _cuda_arch_is_built_per_gpu(by_design "${binary}")
    list(FILTER unserved INCLUDE REGEX "&images=.*[0-9]-")
    if(by_design)
      return()
    endif()
  endif()
  if(unserved STREQUAL "")
    return()
  endif()
  _cuda_arch_shapes_text(shapes "${unserved}")
  set(reason "has nothing that runs on")
  if(coverage.code STREQUAL "ptx-too-new")
    set(reason "has only PTX that is newer than the driver of")
  endif()
  if(coverage.verdict STREQUAL "partial")
    string(PREPEND reason "in part ")
  endif()
  set(finding "")
  _cuda_arch_add_finding(
    finding ${coverage.code} SEVERITY error "${binary.file} ${reason} ${coverage.label}: ${shapes}."
    FIX "rebuild that code with ${coverage.capability} among its architectures"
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
      finding bad-binary "${binary.file} ${binary.problem}."
      FIX
      "name a whole program, library, object, cubin or fatbin; copy or build it again if it is one"
    )
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

# A warning if a library has device code, but none for some of <gpus>; else "".
function(_cuda_arch_library_code_finding out label binary gpus)
  _cuda_arch_unpack(binary shapes)
  set(left_out "")
  foreach(gpu IN LISTS gpus)
    _cuda_arch_binary_coverage(coverage "${binary}" "${gpu}")
    _cuda_arch_unpack(coverage verdict)
    if(binary.shapes AND coverage.verdict STREQUAL "nothing")
      list(APPEND left_out "${gpu}")
    endif()
  endforeach()
  set(finding "")
  if(left_out)
    _cuda_arch_gpu_labels(labels "${left_out}")
    _cuda_arch_add_finding(
      finding gpu-not-covered "${label} has no device code that runs on ${labels}."
      FIX "install a version of that library that supports this GPU"
    )
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

# An error if the PTX in <binary> shows a toolkit whose programs the driver of <gpu> cannot start.
# Machine code alone does not tell which toolkit made it.
function(_cuda_arch_binary_driver_finding out binary gpu system)
  _cuda_arch_unpack(binary file shapes)
  _cuda_arch_unpack(gpu label driver_cuda)
  _cuda_arch_pluck(versions "${binary.shapes}" ptx_version)
  _cuda_arch_sorted(versions "${versions}")
  set(finding "")
  # From CUDA 11 on, which wrote PTX 7, the two major versions rise together.
  if(versions MATCHES "([7-9]|[1-9][0-9])\\.[0-9]+$")
    math(EXPR major "${CMAKE_MATCH_1} + 4")
    _cuda_arch_driver_starts(starts "${gpu}" ${major}.0 ${system})
    if(NOT starts)
      _cuda_arch_add_finding(
        finding driver-too-old SEVERITY error
        "${binary.file} was built with CUDA ${major}, and the driver of ${gpu.label} supports CUDA "
        "${gpu.driver_cuda}. It would stop with error 35."
        FIX "upgrade the driver, or rebuild it with CUDA ${gpu.driver_cuda}"
      )
    endif()
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()
