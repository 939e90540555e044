# The one finding that explains what is wrong with a driver, in words that fit the platform.

function(_cuda_arch_probe_finding out answer subject)
  _cuda_arch_unpack(answer problem log unbuilt)
  set(fix "check that nvidia-smi answers; -DCUDA_ARCH_DETECT_TIMEOUT=<seconds> waits longer")
  if(answer.unbuilt)
    set(fix "install a C++17 compiler, or name one with CXX")
  elseif(answer.problem MATCHES "could not be started")
    set(fix "use a folder on a file system that is not mounted noexec")
  endif()
  if(NOT answer.log STREQUAL "")
    string(APPEND answer.problem ".\nLog: ${answer.log}")
  endif()
  set(finding "")
  _cuda_arch_add_finding(
    finding probe-failed "The probe of ${subject} failed: ${answer.problem}"
    FIX "${fix}; -DCUDA_ARCH_DETECT_PROBE=OFF does without the probe"
  )
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

# The one finding that explains the driver's state, or "" for a healthy one.
function(_cuda_arch_driver_finding out seen)
  _cuda_arch_unpack(seen nvml cuda)
  set(nvml "${seen.nvml}")
  set(cuda "${seen.cuda}")
  _cuda_arch_unpack(nvml status problem)
  _cuda_arch_unpack(cuda status problem error items)
  set(finding "")
  if(NOT cuda.problem STREQUAL "")
    _cuda_arch_probe_finding(finding "${cuda}" "the driver")
  elseif(cuda.status MATCHES "^(34|80[234])$")
    _cuda_arch_start_error_finding(finding ${cuda.status} "${seen}")
  elseif(nvml.status EQUAL 18)
    _cuda_arch_start_error_finding(finding 803 "${seen}")
  elseif(cuda.status STREQUAL "" OR cuda.status EQUAL -1)
    _cuda_arch_no_driver_finding(finding "${cuda.error}" "${seen}")
  elseif(cuda.status MATCHES "^10[01]$" OR "${cuda.status}${cuda.items}" STREQUAL "0")
    _cuda_arch_no_device_finding(finding "${seen}")
  elseif(NOT cuda.status EQUAL 0)
    _cuda_arch_start_error_finding(finding ${cuda.status} "${seen}")
  elseif(cuda.items MATCHES "&status=([^0][0-9]*)&index=([0-9]+)")
    _cuda_arch_add_finding(
      finding probe-failed
      "GPU ${CMAKE_MATCH_2} did not answer (error ${CMAKE_MATCH_1}), and is left out."
      FIX "look for it in nvidia-smi; a GPU that has fallen off the bus needs a reboot"
    )
  elseif(NOT nvml.problem STREQUAL "")
    _cuda_arch_probe_finding(finding "${nvml}" NVML)
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_no_driver_finding out error seen)
  _cuda_arch_unpack(seen platform)
  set(fix "install NVIDIA's driver, if this machine has a GPU")
  if(seen.platform MATCHES "wsl")
    set(
      fix
      "install the driver in Windows, never inside WSL2, and keep /usr/lib/wsl/lib on the library path"
    )
  elseif(seen.platform MATCHES "container")
    set(
      fix
      "to see GPUs, start the container with --gpus all (and NVIDIA_DRIVER_CAPABILITIES=compute,utility)"
    )
  elseif(seen.platform MATCHES "jetson")
    set(fix "sudo apt install nvidia-l4t-cuda")
  endif()
  if(error STREQUAL "")
    set(error "the library has no cuInit")
  endif()
  set(finding "")
  _cuda_arch_add_finding(
    finding no-driver "No NVIDIA driver could be loaded (${error})." FIX "${fix}"
  )
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_no_device_finding out seen)
  _cuda_arch_unpack(seen nvml restricted visible platform)
  set(nvml "${seen.nvml}")
  _cuda_arch_unpack(nvml status items)
  list(LENGTH nvml.items count)
  set(finding "")
  if(seen.restricted AND (count GREATER 0 OR nvml.status STREQUAL ""))
    set(fix "unset CUDA_VISIBLE_DEVICES, or set it to GPU numbers without repeats, such as 0")
    if(seen.platform MATCHES "mig")
      string(APPEND fix "; in MIG mode, to a MIG-... name from nvidia-smi -L")
    endif()
    _cuda_arch_add_finding(
      finding devices-hidden "CUDA_VISIBLE_DEVICES=\"${seen.visible}\" leaves no GPU visible."
      FIX "${fix}"
    )
  elseif(seen.platform MATCHES "mig")
    _cuda_arch_add_finding(
      finding no-device "The GPU is in MIG mode, and CUDA sees no instance of it."
      FIX "have an instance created, and check that nvidia-smi -L lists it"
    )
  elseif(count GREATER 0)
    _cuda_arch_add_finding(
      finding no-device "NVML lists ${count} GPU(s), but CUDA can use none."
      FIX "check the permissions shown by ls -l /dev/nvidia*, and that nvidia_uvm is loaded"
    )
  else()
    set(why "it has no GPU to use")
    if(nvml.status EQUAL 9)
      set(why "its kernel module is not loaded")
    endif()
    _cuda_arch_add_finding(
      finding no-device "The driver's library is installed, but ${why}."
      FIX "if this machine has a GPU, run: sudo modprobe nvidia. To build for other machines, "
      "configure with -DCUDA_ARCH_DETECT_MACHINES=<their snapshots>"
    )
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_start_error_finding out status seen)
  _cuda_arch_unpack(seen nvml cuda real_file entry kernel_version platform)
  set(nvml "${seen.nvml}")
  _cuda_arch_unpack(nvml status version)
  _cuda_arch_lookup(row cuda_errors ${status} finding meaning remedy)
  if(NOT row.finding MATCHES "stub|mismatch|compat|ready|probe")
    set(row.finding probe-failed)
    set(row.meaning "the driver refused")
    set(row.remedy "check nvidia-smi, and read the kernel's messages with: sudo dmesg")
  endif()
  set(message "CUDA cannot start (error ${status}): ${row.meaning}.")
  if(nvml.status EQUAL 18)
    string(APPEND message " NVML says so too: \"Driver/library version mismatch\".")
  endif()
  if(NOT seen.real_file STREQUAL "")
    string(APPEND message "\nThe library is ${seen.real_file}")
  endif()
  if(NOT seen.entry STREQUAL "")
    string(APPEND message ", found through the LD_LIBRARY_PATH entry ${seen.entry}")
  endif()
  if("${seen.kernel_version} ${nvml.version}" MATCHES "[0-9.]+")
    string(APPEND message "\nThe kernel driver is ${CMAKE_MATCH_0}")
  endif()
  # Where NVML works, the driver is sound, and only the library that came first is wrong.
  if(status MATCHES "^(34|803|804)$" AND NOT nvml.status EQUAL 18 AND NOT seen.entry STREQUAL "")
    set(row.remedy "take ${seen.entry} off LD_LIBRARY_PATH")
    if(status EQUAL 804)
      string(APPEND row.remedy ", and upgrade the driver if the toolkit needs it")
    endif()
  elseif(status EQUAL 803 AND seen.real_file MATCHES "/compat/")
    set(row.remedy "remove the stale cuda-compat package, and run: sudo ldconfig")
  elseif(status EQUAL 803 AND seen.platform MATCHES "wsl")
    set(row.remedy "remove any Linux NVIDIA driver from WSL2, and run in Windows: wsl --shutdown")
  endif()
  set(finding "")
  _cuda_arch_add_finding(finding ${row.finding} "${message}" FIX "${row.remedy}")
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()
