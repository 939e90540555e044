# The normal form of device code. An image is one piece of it: <target>-real for machine code, or
# <target>-virtual for PTX. A target is a capability, perhaps with a suffix: 86, 90a, 100f.

# The pattern of a target, for grammars that contain one.
function(_cuda_arch_target_pattern out)
  set(${out} "[0-9]+[af]?" PARENT_SCOPE)
endfunction()

# 90a-real -> <prefix>.capability 90, .suffix a, .target 90a and .form real. The form is "" for a
# bare target, and all are "" for any other text.
function(_cuda_arch_split_image prefix text)
  string(REGEX MATCH "^(([0-9]+)([af]?))(-real|-virtual)?$" text "${text}")
  set(${prefix}.target "${CMAKE_MATCH_1}" PARENT_SCOPE)
  set(${prefix}.capability "${CMAKE_MATCH_2}" PARENT_SCOPE)
  set(${prefix}.suffix "${CMAKE_MATCH_3}" PARENT_SCOPE)
  string(REPLACE "-" "" form "${CMAKE_MATCH_4}")
  set(${prefix}.form "${form}" PARENT_SCOPE)
endfunction()

# Those of the targets or images in <entries> that have <suffix>: a, f, or "" for the plain ones.
function(_cuda_arch_with_suffix out entries suffix)
  list(FILTER entries INCLUDE REGEX "[0-9]${suffix}(-|$)")
  set(${out} "${entries}" PARENT_SCOPE)
endfunction()

# 90a-real;100f -> 90-real;100
function(_cuda_arch_without_suffixes out entries)
  string(REGEX REPLACE "([0-9])[af]" "\\1" entries "${entries}")
  set(${out} "${entries}" PARENT_SCOPE)
endfunction()

# 90a;80-real -> 80-real;90a-real;90a-virtual
function(_cuda_arch_images out architectures)
  set(images "")
  foreach(entry IN LISTS architectures)
    if(entry MATCHES "-")
      list(APPEND images ${entry})
    elseif(NOT entry STREQUAL "")
      list(APPEND images ${entry}-real ${entry}-virtual)
    endif()
  endforeach()
  _cuda_arch_sorted(images "${images}")
  set(${out} "${images}" PARENT_SCOPE)
endfunction()

# 90a-virtual;80-real;90a-real -> 80-real;90a
function(_cuda_arch_architectures out images)
  _cuda_arch_targets(targets "${images}")
  set(architectures "")
  foreach(target IN LISTS targets)
    if(NOT "${target}-virtual" IN_LIST images)
      list(APPEND architectures ${target}-real)
    elseif(NOT "${target}-real" IN_LIST images)
      list(APPEND architectures ${target}-virtual)
    else()
      list(APPEND architectures ${target})
    endif()
  endforeach()
  set(${out} "${architectures}" PARENT_SCOPE)
endfunction()

# 90a-real;80-real;90a-virtual -> 80;90a
function(_cuda_arch_targets out images)
  string(REGEX REPLACE "-[a-z]+" "" targets "${images}")
  _cuda_arch_sorted(targets "${targets}")
  set(${out} "${targets}" PARENT_SCOPE)
endfunction()
