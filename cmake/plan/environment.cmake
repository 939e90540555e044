# Judges the NVIDIA libraries of a Python or conda environment.
_cuda_arch_use(data/capabilities plan/from_tables plan/gpu_findings plan/gpu_verdicts)

# Whether the loaded library <taken> is the version in the package of the environment's <own> copy.
function(_cuda_arch_is_same_version out taken own)
  _cuda_arch_unpack(taken version)
  _cuda_arch_unpack(own version)
  string(FIND "${own.version}." "${taken.version}." at)
  set(${out} FALSE PARENT_SCOPE)
  if(taken.version AND at EQUAL 0)
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# The finding for <need>, which the loader meets with another version, or "". <taken> is that one as
# loaded, and <user> the one that needs it, if it could be tried. <own> is the environment's copy,
# <leave> the phrase that takes the others off the search path, and <shield> a need that is met with
# <own> whatever that path says.
function(_cuda_arch_judge_outside_library out need taken user own leave shield)
  _cuda_arch_unpack(need file found route folder)
  _cuda_arch_unpack(taken version)
  _cuda_arch_unpack(user name error)
  _cuda_arch_unpack(own file version package)
  # A package that only bundles the library has a version of its own.
  if(NOT own.package MATCHES "^(nvidia|libcu|libnv|cuda-|cudnn|nccl)")
    set(own.version "")
  endif()
  _cuda_arch_release(taken_release "${taken.version}")
  _cuda_arch_release(own_release "${own.version}")
  set(severity error)
  if(user.error MATCHES "undefined symbol.*|version [^ ]* not found")
    _cuda_arch_phrase(harm outside-does-not-load error "${CMAKE_MATCH_0}")
  elseif(user.name STREQUAL "cublas" AND taken.version AND own.version)
    _cuda_arch_phrase(harm outside-cublaslt)
    if(shield)
      _cuda_arch_unpack(shield file)
      _cuda_arch_phrase(unless outside-unless-loaded file "${shield.file}")
      list(APPEND harm ${unless})
      set(severity note)
    endif()
  elseif(taken_release AND taken_release VERSION_LESS own_release)
    _cuda_arch_phrase(harm outside-is-older)
    set(severity warning)
  else()
    set(${out} "" PARENT_SCOPE)
    return()
  endif()
  _cuda_arch_outside_remedies(remedies ${need} "${own.file}" ${leave})
  _cuda_arch_phrase(route found-by-${need.route} entry "${need.folder}")
  set(finding "")
  _cuda_arch_add_finding(
    finding library-mismatch takes-outside-library SEVERITY ${severity}
    file "${need.file}" found "${need.found}" version "${taken.version}" route ${route}
    own "${own.file}" own_version "${own.version}" harm "${harm}" REMEDIES "${remedies}"
  )
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

# A file's RPATH comes before the search path, so no variable changes what that finds.
function(_cuda_arch_outside_remedies out need own leave)
  _cuda_arch_unpack(need route package)
  set(remedies "")
  if(need.route STREQUAL "environment")
    _cuda_arch_add_remedy(remedies VARIABLE ${leave})
  elseif(need.route STREQUAL "preload")
    _cuda_arch_phrase(unset unset-variables variables LD_PRELOAD)
    _cuda_arch_add_remedy(remedies VARIABLE ${unset})
  endif()
  if(NOT own STREQUAL "" AND NOT need.route MATCHES "^(rpath|preload)$")
    get_filename_component(folder "${own}" DIRECTORY)
    _cuda_arch_phrase(first put-first-on-library-path folder "${folder}")
    _cuda_arch_add_remedy(remedies VARIABLE ${first})
  endif()
  if(remedies STREQUAL "")
    _cuda_arch_phrase(reinstall reinstall-package package "${need.package}")
    _cuda_arch_add_remedy(remedies INSTALL ${reinstall})
  endif()
  set(${out} "${remedies}" PARENT_SCOPE)
endfunction()

# What stops the NVRTC of <release> from compiling for <machine> while a program runs.
function(_cuda_arch_nvrtc_findings out release file machine)
  set(findings "")
  _cuda_arch_unpack(machine gpus driver_cuda)
  _cuda_arch_gpu_kinds(kinds "${machine.gpus}")
  if(release STREQUAL "")
    set(kinds "")
  endif()
  set(nvrtc release "${release}" file "${file}")
  foreach(gpu IN LISTS kinds)
    _cuda_arch_toolkits_for(fitting ${gpu})
    string(REGEX MATCH "^[^;]+" first "${fitting};")
    _cuda_arch_unpack(gpu capability)
    _cuda_arch_lookup(row capabilities ${gpu.capability} last alias)
    if(first AND release VERSION_LESS first)
      _cuda_arch_phrase(wanted or-newer release ${first})
      _cuda_arch_add_finding(
        findings gpu-too-new nvrtc-lacks-gpu ${nvrtc} gpu ${gpu}
        INSTALL install-packages-for release ${wanted}
      )
    elseif(row.last AND NOT row.alias AND release VERSION_GREATER row.last)
      _cuda_arch_add_finding(
        findings gpu-too-old nvrtc-lacks-gpu ${nvrtc} gpu ${gpu}
        INSTALL install-packages-for release ${row.last}
      )
    endif()
  endforeach()
  # Many programs ask it for machine code, which this driver does load.
  if(kinds AND machine.driver_cuda AND release VERSION_GREATER machine.driver_cuda)
    _cuda_arch_phrase(driver driver-for release ${release})
    list(GET kinds 0 gpu)
    _cuda_arch_upgrade_driver_remedy(upgrade ${driver} ${gpu} ${machine})
    _cuda_arch_add_finding(
      findings ptx-too-new nvrtc-ptx-too-new SEVERITY note ${nvrtc} supported ${machine.driver_cuda}
      INSTALL install-packages-for release ${machine.driver_cuda} REMEDIES ${upgrade}
    )
  endif()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()
