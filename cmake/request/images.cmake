# The normal form of device code. An image is one piece of it: <target>-real for machine code, or
# <target>-virtual for PTX. A target is a capability, perhaps with a suffix: 86, 90a, 100f.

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
