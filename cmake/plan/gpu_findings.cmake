# The wording of findings about GPUs. gpu_verdicts.cmake decides which apply.

function(_cuda_arch_gpu_labels out kinds)
  set(labels "")
  foreach(kind IN LISTS kinds)
    _cuda_arch_unpack(kind label)
    _cuda_arch_extend(labels ", " "${kind.label}")
  endforeach()
  set(${out} "${labels}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_install_toolkit_advice out release)
  string(
    CONCAT
    advice
    "install CUDA ${release} (https://developer.nvidia.com/cuda-toolkit-archive), and configure a "
    "new build folder with -DCMAKE_CUDA_COMPILER=<its nvcc>"
  )
  set(${out} "${advice}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_upgrade_driver_advice out version platform)
  if(platform MATCHES "jetson")
    set(${out} "upgrade JetPack, which brings a Jetson's driver" PARENT_SCOPE)
  elseif(platform MATCHES "wsl")
    set(
      ${out}
      "upgrade the Windows driver to ${version} or newer (install none inside WSL2)"
      PARENT_SCOPE
    )
  else()
    set(${out} "upgrade the driver to ${version} or newer" PARENT_SCOPE)
  endif()
endfunction()

# The request that adds the best images for <kinds> to <architectures>, as a -D option.
function(_cuda_arch_widened_request out architectures kinds targets)
  _cuda_arch_images(images "${architectures}")
  _cuda_arch_pluck(capabilities "${kinds}" capability)
  foreach(capability IN LISTS capabilities)
    _cuda_arch_best_image(best ${capability} "${targets}")
    list(APPEND images ${best})
  endforeach()
  _cuda_arch_architectures(widened "${images}")
  list(JOIN widened "," widened)
  set(${out} "-DCUDA_ARCH_DETECT_REQUEST=${widened}" PARENT_SCOPE)
endfunction()

# <kinds> share <cause>. <context>: the machine's fields, architectures, minimum and toolkit.
function(_cuda_arch_gpu_finding out cause kinds context)
  _cuda_arch_unpack(context architectures minimum toolkit system platform)
  set(toolkit "${context.toolkit}")
  _cuda_arch_unpack(toolkit title release targets)
  list(GET kinds 0 gpu)
  _cuda_arch_unpack(gpu capability driver_version driver_cuda)
  _cuda_arch_lookup(row capabilities ${gpu.capability} first last last_driver kind)
  _cuda_arch_gpu_labels(labels "${kinds}")
  _cuda_arch_toolkit_range(range ${gpu.capability} "${toolkit}")
  _cuda_arch_widened_request(widened "${context.architectures}" "${kinds}" "${toolkit.targets}")
  string(STRIP "Driver ${gpu.driver_version}" driver)
  if(row.kind STREQUAL "tegra")
    set(context.platform jetson)
  endif()
  if(NOT range STREQUAL "")
    string(PREPEND range ": ")
  endif()

  set(finding "")
  if(cause STREQUAL "below-minimum")
    _cuda_arch_dotted(minimum ${context.minimum})
    _cuda_arch_add_finding(
      finding gpu-too-old "${labels} is below this project's minimum of ${minimum}."
      FIX "to build for other machines, configure with -DCUDA_ARCH_DETECT_REQUEST=portable"
    )
  elseif(cause STREQUAL "gpu-too-old")
    set(aside "")
    if(gpu.driver_cuda VERSION_GREATER row.last)
      string(
        CONCAT
        aside
        "\nThe \"CUDA ${gpu.driver_cuda}\" that nvidia-smi shows is the driver's limit, not a "
        "toolkit you need. Your driver can stay."
      )
    elseif(gpu.driver_cuda)
      set(row.last "${gpu.driver_cuda}")
    endif()
    if(row.last STREQUAL "")
      set(row.last "older than ${toolkit.release}")
    endif()
    _cuda_arch_install_toolkit_advice(install "${row.last}")
    _cuda_arch_add_finding(
      finding gpu-too-old "${labels} cannot be targeted by ${toolkit.title}${range}.${aside}"
      FIX "${install}"
    )
  elseif(cause STREQUAL "driver-too-old")
    _cuda_arch_oldest_driver(needed ${toolkit.release} ${context.system})
    if(needed STREQUAL "")
      set(needed "one for CUDA ${toolkit.release}")
    endif()
    _cuda_arch_upgrade_driver_advice(upgrade "${needed}" "${context.platform}")
    if(NOT gpu.driver_cuda VERSION_LESS row.first)
      _cuda_arch_install_toolkit_advice(install "${gpu.driver_cuda}")
      string(APPEND upgrade "; or ${install}")
    endif()
    _cuda_arch_add_finding(
      finding driver-too-old
      "${driver} of ${labels} supports CUDA ${gpu.driver_cuda}, and programs from ${toolkit.title} "
      "need ${needed} or newer. They would stop with error 35."
      FIX "${upgrade}"
    )
  elseif(cause STREQUAL "ptx-too-new")
    _cuda_arch_lookup(paired toolkits ${toolkit.release} ${context.system})
    set(needed "${paired.${context.system}}")
    if(needed STREQUAL "")
      set(needed "one for CUDA ${toolkit.release}")
    endif()
    _cuda_arch_upgrade_driver_advice(fix "${needed}" "${context.platform}")
    if(gpu.capability IN_LIST toolkit.targets)
      set(fix "add machine code with ${widened}; or ${fix}")
    endif()
    _cuda_arch_add_finding(
      finding ptx-too-new
      "${labels} would run from PTX alone. ${driver} (CUDA ${gpu.driver_cuda}) cannot compile the "
      "PTX of ${toolkit.title}, so kernels would fail with error 222."
      FIX "${fix}"
    )
  elseif(cause STREQUAL "gpu-not-covered")
    _cuda_arch_add_finding(
      finding gpu-not-covered
      "Nothing in \"${context.architectures}\" runs on ${labels}: kernels would fail with error "
      "209, \"no kernel image is available\"."
      FIX "configure with ${widened}"
    )
  else()
    _cuda_arch_best_image(best ${gpu.capability} "${toolkit.targets}")
    set(meanwhile "It runs older machine code, without its newest features.")
    if(best MATCHES "virtual")
      set(meanwhile "It runs from PTX, which is compiled at start and lacks its newest features.")
    endif()
    if(row.first STREQUAL "")
      set(row.first "newer than ${toolkit.release}")
    endif()
    _cuda_arch_install_toolkit_advice(install "${row.first}")
    _cuda_arch_add_finding(
      finding gpu-too-new "${labels} is newer than ${toolkit.title}${range}. ${meanwhile}"
      FIX "${install}"
    )
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()
