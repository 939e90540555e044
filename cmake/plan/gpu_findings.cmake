# The finding for each kind of trouble that gpu_verdicts.cmake tells apart. In each, <gpus> are the
# kinds of GPU that share it.
_cuda_arch_use(data/capabilities data/toolkits plan/fit_request plan/toolkit_fit request/images)

# The remedy of a driver that is <version> or newer, for <gpu> on <machine>.
function(_cuda_arch_upgrade_driver_remedy out version gpu machine)
  _cuda_arch_unpack(gpu capability)
  _cuda_arch_unpack(machine platform)
  _cuda_arch_lookup(row capabilities "${gpu.capability}" kind)
  set(id upgrade-driver)
  if(row.kind STREQUAL "tegra" OR "jetson" IN_LIST machine.platform)
    set(id upgrade-jetpack)
  elseif("wsl" IN_LIST machine.platform)
    set(id upgrade-windows-driver)
  endif()
  _cuda_arch_phrase(phrase ${id} version "${version}")
  set(remedy "")
  _cuda_arch_add_remedy(remedy INSTALL ${phrase})
  set(${out} ${remedy} PARENT_SCOPE)
endfunction()

# The remedy of the toolkit <release>, which may be a phrase.
function(_cuda_arch_install_toolkit_remedy out release)
  _cuda_arch_phrase(phrase install-toolkit release ${release} CMAKE_CUDA_COMPILER "<its nvcc>")
  set(remedy "")
  _cuda_arch_add_remedy(remedy INSTALL ${phrase})
  set(${out} ${remedy} PARENT_SCOPE)
endfunction()

# The request, with commas, that adds the best images for <gpus> to <architectures>.
function(_cuda_arch_widened_request out architectures gpus targets)
  _cuda_arch_images(images "${architectures}")
  _cuda_arch_pluck(capabilities "${gpus}" capability)
  foreach(capability IN LISTS capabilities)
    _cuda_arch_best_image(best ${capability} "${targets}")
    list(APPEND images ${best})
  endforeach()
  _cuda_arch_architectures(widened "${images}")
  list(JOIN widened "," widened)
  set(${out} "${widened}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_below_minimum_finding out gpus minimum)
  set(finding "")
  _cuda_arch_add_finding(
    finding gpu-too-old below-minimum gpus "${gpus}" minimum ${minimum}
    SETTING build-for-others CUDA_ARCH_DETECT_REQUEST portable
  )
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

function(_cuda_arch_old_gpu_finding out gpus toolkit)
  list(GET gpus 0 gpu)
  _cuda_arch_unpack(gpu capability driver_cuda)
  _cuda_arch_unpack(toolkit release)
  _cuda_arch_lookup(row capabilities ${gpu.capability} last)
  _cuda_arch_toolkit_range(range ${gpu.capability} ${toolkit})
  set(shown "")
  if(gpu.driver_cuda VERSION_GREATER row.last)
    set(shown ${gpu.driver_cuda})
  elseif(gpu.driver_cuda)
    set(row.last ${gpu.driver_cuda})
  endif()
  if(row.last STREQUAL "")
    _cuda_arch_phrase(row.last older-than release ${toolkit.release})
  endif()
  _cuda_arch_install_toolkit_remedy(install ${row.last})
  set(finding "")
  _cuda_arch_add_finding(
    finding gpu-too-old gpu-too-old
    gpus "${gpus}" toolkit ${toolkit} reason "${range}" shown "${shown}" REMEDIES ${install}
  )
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

# Without <gpus>, it is about the driver of <machine>.
function(_cuda_arch_old_driver_finding out gpus toolkit machine)
  string(REGEX MATCH "^[^;]+" owner "${gpus};${machine}")
  set(gpu "${owner}")
  if(gpus STREQUAL "")
    set(owner ${machine})
  endif()
  _cuda_arch_unpack(owner driver_version driver_cuda)
  _cuda_arch_unpack(gpu capability)
  _cuda_arch_unpack(toolkit release)
  _cuda_arch_unpack(machine system)
  _cuda_arch_oldest_driver(needed ${toolkit.release} ${machine.system})
  if(needed STREQUAL "")
    _cuda_arch_phrase(needed driver-for release ${toolkit.release})
  endif()
  _cuda_arch_upgrade_driver_remedy(remedies ${needed} "${gpu}" ${machine})
  _cuda_arch_lookup(row capabilities "${gpu.capability}" first)
  if(NOT owner.driver_cuda VERSION_LESS row.first)
    _cuda_arch_install_toolkit_remedy(install ${owner.driver_cuda})
    list(APPEND remedies ${install})
  endif()
  set(finding "")
  _cuda_arch_add_finding(
    finding driver-too-old driver-too-old
    driver "${owner.driver_version}" gpus "${gpus}" supported ${owner.driver_cuda}
    toolkit ${toolkit} needed ${needed} REMEDIES "${remedies}"
  )
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

function(_cuda_arch_new_ptx_finding out gpus architectures toolkit machine)
  list(GET gpus 0 gpu)
  _cuda_arch_unpack(gpu capability driver_version driver_cuda)
  _cuda_arch_unpack(toolkit release targets)
  _cuda_arch_unpack(machine system)
  set(remedies "")
  if(gpu.capability IN_LIST toolkit.targets)
    _cuda_arch_widened_request(widened "${architectures}" "${gpus}" "${toolkit.targets}")
    _cuda_arch_phrase(widen add-machine-code CUDA_ARCH_DETECT_REQUEST ${widened})
    _cuda_arch_add_remedy(remedies SETTING ${widen})
  endif()
  _cuda_arch_lookup(paired toolkits ${toolkit.release} ${machine.system})
  set(needed "${paired.${machine.system}}")
  if(needed STREQUAL "")
    _cuda_arch_phrase(needed driver-for release ${toolkit.release})
  endif()
  _cuda_arch_upgrade_driver_remedy(upgrade ${needed} ${gpu} ${machine})
  set(finding "")
  _cuda_arch_add_finding(
    finding ptx-too-new ptx-too-new
    gpus "${gpus}" driver "${gpu.driver_version}" supported ${gpu.driver_cuda} toolkit ${toolkit}
    REMEDIES "${remedies};${upgrade}"
  )
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

function(_cuda_arch_uncovered_finding out gpus architectures toolkit)
  _cuda_arch_unpack(toolkit targets)
  _cuda_arch_widened_request(widened "${architectures}" "${gpus}" "${toolkit.targets}")
  set(finding "")
  _cuda_arch_add_finding(
    finding gpu-not-covered nothing-runs architectures "${architectures}" gpus "${gpus}"
    SETTING set CUDA_ARCH_DETECT_REQUEST "${widened}"
  )
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

function(_cuda_arch_new_gpu_finding out gpus toolkit)
  list(GET gpus 0 gpu)
  _cuda_arch_unpack(gpu capability)
  _cuda_arch_unpack(toolkit release targets)
  _cuda_arch_toolkit_range(range ${gpu.capability} ${toolkit})
  _cuda_arch_best_image(best ${gpu.capability} "${toolkit.targets}")
  set(cause new-gpu-runs-older-code)
  if(best MATCHES "virtual")
    set(cause new-gpu-runs-ptx)
  endif()
  _cuda_arch_lookup(row capabilities ${gpu.capability} first)
  if(row.first STREQUAL "")
    _cuda_arch_phrase(row.first newer-than release ${toolkit.release})
  endif()
  _cuda_arch_install_toolkit_remedy(install ${row.first})
  set(finding "")
  _cuda_arch_add_finding(
    finding gpu-too-new ${cause} gpus "${gpus}" toolkit ${toolkit} reason "${range}"
    REMEDIES ${install}
  )
  set(${out} ${finding} PARENT_SCOPE)
endfunction()
