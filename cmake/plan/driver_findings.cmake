# The one finding that explains what is wrong with a driver, with a remedy that fits the platform.
_cuda_arch_use(data/cuda_errors)

# probe-failed, for the `failure` of a program that was to look at <subject>.
function(_cuda_arch_probe_finding out failure subject)
  _cuda_arch_unpack(failure problem log)
  _cuda_arch_unpack(failure.problem id)
  set(remedy SETTING wait-longer CUDA_ARCH_DETECT_TIMEOUT <seconds>)
  if(failure.problem.id MATCHES "^(no-cxx-compiler|program-not-built)$")
    set(remedy INSTALL install-cxx)
  elseif(failure.problem.id STREQUAL "probe-not-allowed")
    set(remedy EDIT avoid-noexec)
  elseif(failure.problem.id STREQUAL "probe-not-started")
    set(remedy RUN build-probe-again)
  elseif(failure.problem.id STREQUAL "address-space-limited")
    set(remedy RUN lift-memory-limit)
  endif()
  set(finding "")
  _cuda_arch_add_finding(
    finding probe-failed probe-failed
    subject "${subject}" problem ${failure.problem} log "${failure.log}"
    ${remedy} SETTING do-without-probe CUDA_ARCH_DETECT_PROBE OFF
  )
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

# The phrase that takes <entries> off <path>, which is LD_LIBRARY_PATH as a list.
function(_cuda_arch_leave_library_path out entries path)
  list(REMOVE_ITEM path "" ${entries})
  list(JOIN path : path)
  _cuda_arch_phrase(phrase leave-library-path entries "${entries}" path "${path}")
  set(${out} ${phrase} PARENT_SCOPE)
endfunction()

# The one finding that explains the driver's state, or "" for a healthy one.
function(_cuda_arch_driver_finding out seen)
  _cuda_arch_unpack(seen nvml cuda better_folder)
  set(nvml ${seen.nvml})
  set(cuda ${seen.cuda})
  _cuda_arch_unpack(nvml status failure)
  _cuda_arch_unpack(cuda status failure error items)
  _cuda_arch_where(lost "${cuda.items}" status NOT 0)
  set(finding "")
  if(cuda.failure)
    _cuda_arch_probe_finding(finding ${cuda.failure} "the driver")
  elseif(NOT seen.better_folder STREQUAL "")
    _cuda_arch_driver_elsewhere_finding(finding ${seen})
  elseif(cuda.status MATCHES "^(34|80[234])$")
    _cuda_arch_start_error_finding(finding ${cuda.status} ${seen})
  elseif(nvml.status EQUAL 18 AND cuda.status EQUAL 0 AND cuda.items)
    _cuda_arch_stale_nvml_finding(finding ${seen})
  elseif(nvml.status EQUAL 18)
    _cuda_arch_start_error_finding(finding 803 ${seen})
  elseif(cuda.status STREQUAL "" OR cuda.status EQUAL -1)
    _cuda_arch_no_driver_finding(finding "${cuda.error}" ${seen})
  elseif(cuda.status MATCHES "^10[01]$" OR "${cuda.status}${cuda.items}" STREQUAL "0")
    _cuda_arch_no_device_finding(finding ${seen})
  elseif(NOT cuda.status EQUAL 0)
    _cuda_arch_start_error_finding(finding ${cuda.status} ${seen})
  elseif(lost)
    list(GET lost 0 lost)
    _cuda_arch_unpack(lost index status)
    _cuda_arch_add_finding(
      finding probe-failed gpu-lost index ${lost.index} error ${lost.status} RUN find-lost-gpu
    )
  elseif(nvml.failure)
    _cuda_arch_probe_finding(finding ${nvml.failure} NVML)
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

# The driver works from the platform's own folder, which is not where the loader looks first.
function(_cuda_arch_driver_elsewhere_finding out seen)
  _cuda_arch_unpack(seen better_folder passed_over)
  set(cause driver-mismatch driver-is-shadowed)
  if(seen.passed_over STREQUAL "")
    set(cause no-driver driver-is-off-path)
  endif()
  set(finding "")
  _cuda_arch_add_finding(
    finding ${cause} folder "${seen.better_folder}" file "${seen.passed_over}"
    VARIABLE put-first-on-library-path folder "${seen.better_folder}"
  )
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

# Only NVML differs from the kernel driver. Kernels run, so this is no reason to warn a build.
function(_cuda_arch_stale_nvml_finding out seen)
  _cuda_arch_unpack(seen nvml_file nvml_entry kernel_version path)
  _cuda_arch_error_remedy(usual 803)
  _cuda_arch_leave_library_path(leave "${seen.nvml_entry}" "${seen.path}")
  set(remedy VARIABLE ${leave})
  if(seen.nvml_entry STREQUAL "")
    set(remedy REMEDIES ${usual})
  endif()
  set(finding "")
  _cuda_arch_add_finding(
    finding driver-mismatch only-nvml-differs SEVERITY note
    file "${seen.nvml_file}" kernel "${seen.kernel_version}" ${remedy}
  )
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

function(_cuda_arch_no_driver_finding out error seen)
  _cuda_arch_unpack(seen platform)
  set(remedy install-driver)
  foreach(platform IN ITEMS jetson container wsl)
    if(platform IN_LIST seen.platform)
      set(remedy install-driver-${platform})
    endif()
  endforeach()
  if(error STREQUAL "")
    _cuda_arch_phrase(error no-cuinit)
  endif()
  set(finding "")
  _cuda_arch_add_finding(finding no-driver no-driver error "${error}" INSTALL ${remedy})
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

function(_cuda_arch_no_device_finding out seen)
  _cuda_arch_unpack(seen nvml restricted visible platform)
  set(nvml ${seen.nvml})
  _cuda_arch_unpack(nvml status items)
  list(LENGTH nvml.items count)
  string(REGEX MATCH "mig" mig "${seen.platform}")
  set(finding "")
  if(seen.restricted AND (count GREATER 0 OR nvml.status STREQUAL ""))
    _cuda_arch_add_finding(
      finding devices-hidden devices-hidden value "${seen.visible}"
      VARIABLE show-devices mig "${mig}"
    )
  elseif(mig)
    _cuda_arch_add_finding(finding no-device no-mig-instance RUN create-mig-instance)
  elseif(count GREATER 0)
    _cuda_arch_add_finding(
      finding no-device only-nvml-sees-gpus count ${count} RUN check-device-files
    )
  else()
    set(cause driver-has-no-gpu)
    if(nvml.status EQUAL 9)
      set(cause module-not-loaded)
    endif()
    _cuda_arch_add_finding(
      finding no-device ${cause} RUN load-module
      SETTING build-for-others CUDA_ARCH_DETECT_MACHINES "<their snapshots>"
    )
  endif()
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

# The usual remedy of <error>, which is a row of data/cuda_errors.cmake.
function(_cuda_arch_error_remedy out error)
  _cuda_arch_lookup(row cuda_errors ${error} remedy request)
  _cuda_arch_phrase(phrase mend-error-${error})
  if(row.request)
    _cuda_arch_phrase(phrase mend-error-${error} CUDA_ARCH_DETECT_REQUEST ${row.request})
  endif()
  set(remedy "")
  _cuda_arch_add_remedy(remedy ${row.remedy} ${phrase})
  set(${out} ${remedy} PARENT_SCOPE)
endfunction()

function(_cuda_arch_start_error_finding out status seen)
  _cuda_arch_unpack(seen nvml real_file entry kernel_version platform path)
  set(nvml ${seen.nvml})
  _cuda_arch_unpack(nvml status version)
  _cuda_arch_lookup(row cuda_errors ${status} finding)
  if(row.finding MATCHES "stub|mismatch|compat|ready|probe")
    _cuda_arch_phrase(meaning error-${status})
    _cuda_arch_error_remedy(usual ${status})
    set(remedy REMEDIES ${usual})
  else()
    set(row.finding probe-failed)
    _cuda_arch_phrase(meaning driver-refused)
    set(remedy RUN read-kernel-log)
  endif()
  string(REGEX MATCH "^18$" nvml_agrees "${nvml.status}")
  string(REGEX MATCH "[0-9.]+" kernel "${seen.kernel_version} ${nvml.version}")
  # Where NVML works, the driver is sound, and only the library that came first is wrong.
  if(status MATCHES "^(34|803|804)$" AND NOT nvml_agrees AND NOT seen.entry STREQUAL "")
    _cuda_arch_leave_library_path(leave "${seen.entry}" "${seen.path}")
    if(status EQUAL 804)
      _cuda_arch_phrase(leave leave-compat leave ${leave})
    endif()
    set(remedy VARIABLE ${leave})
  elseif(status EQUAL 803 AND seen.real_file MATCHES "/compat/")
    set(remedy INSTALL remove-stale-compat)
  elseif(status EQUAL 803 AND "wsl" IN_LIST seen.platform)
    set(remedy INSTALL remove-wsl-driver)
  endif()
  set(finding "")
  _cuda_arch_add_finding(
    finding ${row.finding} cuda-cannot-start
    error ${status} meaning ${meaning} nvml_agrees "${nvml_agrees}" file "${seen.real_file}"
    entry "${seen.entry}" kernel "${kernel}" ${remedy}
  )
  set(${out} ${finding} PARENT_SCOPE)
endfunction()
