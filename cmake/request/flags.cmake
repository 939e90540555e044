# Reads compiler flags that choose architectures, by rewriting them as plain request entries.
_cuda_arch_use(request/images)

# "-gencode arch=compute_86,code=[sm_86,compute_86] -arch=sm_90" -> "sm_86,compute_86 90".
# <text> is lower case, without quotes or brackets. What is not such a flag passes through.
function(_cuda_arch_flags_as_entries out text)
  _cuda_arch_target_pattern(target)
  _cuda_arch_arch_before_code(text "${text}")

  # nvcc refuses code older than its arch; leaving the flag in place gets it refused here too.
  set(gencode "(--generate-code[= ]+|--?gencode[= ]+)?arch=compute_(${target}), *code= *")
  string(REGEX MATCHALL "${gencode}[a-z]+_[0-9]+" flags "${text}")
  foreach(flag IN LISTS flags)
    string(REGEX MATCH "${gencode}([a-z]+_([0-9]+))" flag "${flag}")
    _cuda_arch_without_suffixes(capability ${CMAKE_MATCH_2})
    if(NOT CMAKE_MATCH_4 LESS capability)
      string(REPLACE "${flag}" " ${CMAKE_MATCH_3}" text "${text}")
    endif()
  endforeach()

  set(arch " (--gpu-architecture|--?arch)[= ]+")
  set(code " (--gpu-code|-code)[= ]+")
  if(" ${text}" MATCHES "${code}")
    string(REGEX REPLACE "${arch}compute_${target}" " " text " ${text}")
    string(REGEX REPLACE "${code}" " " text "${text}")
  endif()
  string(REGEX REPLACE "${arch}sm_([0-9]+)([a-z]?)" " \\2\\3 \\2-virtual" text " ${text}")
  string(REGEX REPLACE "${arch}(compute_|lto_|native|all)" " \\2" text "${text}")

  # clang embeds PTX beside machine code unless told not to.
  string(REGEX MATCHALL "--(offload-arch|cuda-gpu-arch)=[a-z0-9_,]+" flags "${text}")
  foreach(flag IN LISTS flags)
    string(REGEX MATCHALL "sm_${target}" names "${flag}")
    foreach(name IN LISTS names)
      if(NOT "${text} " MATCHES "--no-cuda-include-ptx=(all|${name}) ")
        string(REPLACE "sm_" " compute_" ptx "${name}")
        string(APPEND text "${ptx}")
      endif()
    endforeach()
  endforeach()
  string(REGEX REPLACE "--(offload-arch|cuda-gpu-arch)=" " " text "${text}")
  string(REGEX REPLACE "--(no-)?cuda-include-ptx=[a-z0-9_]+" " " text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# The flags that choose architectures, out of a whole command line or list of options.
function(_cuda_arch_architecture_flags out text)
  set(${out} "" PARENT_SCOPE)
  if(NOT text MATCHES "-(arch|gpu-architecture)|arch=")
    return()
  endif()
  string(REGEX REPLACE "[][\"'\\]" "" text "${text}")
  string(REGEX REPLACE "[;:>\n\t]" " " text " ${text}")
  _cuda_arch_arch_before_code(text "${text}")
  _cuda_arch_target_pattern(target)
  set(name "(sm|compute|lto)_${target}")
  set(
    flag
    "arch|-gpu-architecture|code|-gpu-code|-offload-arch|-cuda-gpu-arch|-no-cuda-include-ptx"
  )
  string(
    REGEX
    MATCHALL
    "( -(${flag})[= ]+|arch=compute_${target},code=)(${name}(,${name})*|native|all-major|all)"
    flags
    "${text}"
  )
  list(JOIN flags " " flags)
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# nvcc takes the two halves of -gencode in either order.
function(_cuda_arch_arch_before_code out text)
  _cuda_arch_target_pattern(target)
  string(REGEX REPLACE "code=([a-z0-9_,]+),(arch=compute_${target})" "\\2,code=\\1" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Whether <flags> say how device code is to be packed.
function(_cuda_arch_names_packing out flags)
  set(${out} FALSE PARENT_SCOPE)
  if(flags MATCHES "-compress-mode|-no-compress|-compress=false")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()
