# Observes the local driver. plan/diagnose.cmake makes a machine of the observations.
_cuda_arch_use(facts/files facts/probe facts/store)

_cuda_arch_declare(
  loader_inputs
  [[
  folders  the library search path
  files    the files whose change could change the loader's choice
  preload  LD_PRELOAD
]]
)

# What the loader's choice among the libraries <names> depends on.
function(_cuda_arch_loader_inputs out names)
  _cuda_arch_library_path_variable(variable)
  _cuda_arch_search_path(folders ${variable})
  set(files /etc/ld.so.cache)
  foreach(folder IN LISTS folders)
    foreach(name IN LISTS names)
      list(APPEND files "${folder}/${name}")
    endforeach()
  endforeach()
  _cuda_arch_environment(LD_PRELOAD)
  _cuda_arch_record(
    inputs loader_inputs folders "${folders}" files "${files}" preload "${env.LD_PRELOAD}"
  )
  set(${out} "${inputs}" PARENT_SCOPE)
endfunction()

# The driver's answer. cuInit is slow, so a good answer is kept while NVML's stays the same.
function(_cuda_arch_ask_driver out nvml timeout)
  _cuda_arch_loader_inputs(loader "libcuda.so.1;nvcuda.dll")
  _cuda_arch_unpack(loader files)
  _cuda_arch_unpack(nvml status failure items)
  _cuda_arch_where(divided "${nvml.items}" mig 1)
  # A MIG instance can come and go while its parent looks the same.
  set(vouched FALSE)
  if(nvml.status EQUAL 0 AND NOT nvml.failure AND NOT divided)
    set(vouched TRUE)
    _cuda_arch_stored_answer(cuda cuda "${nvml}${loader}")
    if(cuda)
      set(${out} "${cuda}" PARENT_SCOPE)
      return()
    endif()
  endif()
  _cuda_arch_queue_probe(cuda)
  _cuda_arch_await_probe(cuda cuda ${timeout})
  _cuda_arch_unpack(cuda status failure items file)
  _cuda_arch_where(lost "${cuda.items}" status NOT 0)
  if(vouched AND cuda.status EQUAL 0 AND cuda.items AND NOT cuda.failure AND NOT lost)
    _cuda_arch_store_answer(cuda "${nvml}${loader}" "${cuda}" "${loader.files};${cuda.file}")
  endif()
  set(${out} "${cuda}" PARENT_SCOPE)
endfunction()

# An observation of this machine. Further arguments are device attributes to ask for.
function(_cuda_arch_observe_machine out timeout)
  _cuda_arch_queue_probe(nvml)
  _cuda_arch_store_path(kept cuda.txt)
  _cuda_arch_global(afresh AFRESH)
  if(afresh OR ARGN OR NOT EXISTS "${kept}")
    _cuda_arch_queue_probe(cuda ${ARGN})
  endif()
  _cuda_arch_await_probe(nvml nvml ${timeout})
  if(ARGN)
    _cuda_arch_await_probe(cuda cuda ${timeout})
  else()
    _cuda_arch_ask_driver(cuda "${nvml}" ${timeout})
  endif()

  _cuda_arch_unpack(cuda file)
  set(real_file "")
  set(entry "")
  if(NOT cuda.file STREQUAL "")
    get_filename_component(real_file "${cuda.file}" REALPATH)
    _cuda_arch_search_path_entry(entry "${cuda.file}")
  endif()
  set(kernel_version "")
  if(EXISTS /proc/driver/nvidia/version)
    file(STRINGS /proc/driver/nvidia/version line LIMIT_COUNT 1)
    string(REGEX MATCH "[0-9]+\\.[0-9][0-9.]*" kernel_version "${line}")
  endif()
  _cuda_arch_platform(platform)
  _cuda_arch_scheduler(scheduler)
  _cuda_arch_record(
    seen observation
    nvml "${nvml}" cuda "${cuda}" real_file "${real_file}" entry "${entry}"
    kernel_version "${kernel_version}" platform "${platform}" scheduler "${scheduler}"
  )
  if(DEFINED ENV{CUDA_VISIBLE_DEVICES})
    _cuda_arch_record(seen "${seen}" restricted TRUE visible "$ENV{CUDA_VISIBLE_DEVICES}")
  endif()
  set(${out} "${seen}" PARENT_SCOPE)
endfunction()

# The entry of the library search path that holds <file>, or "".
function(_cuda_arch_search_path_entry out file)
  _cuda_arch_loader_inputs(loader "")
  _cuda_arch_unpack(loader folders)
  get_filename_component(holder "${file}" DIRECTORY)
  get_filename_component(holder "${holder}" REALPATH)
  foreach(folder IN LISTS loader.folders)
    get_filename_component(real "${folder}" REALPATH)
    if(real STREQUAL holder)
      set(${out} "${folder}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  set(${out} "" PARENT_SCOPE)
endfunction()

# Those of wsl, jetson and container that apply.
function(_cuda_arch_platform out)
  set(platform "")
  if(DEFINED ENV{WSL_DISTRO_NAME} OR EXISTS /usr/lib/wsl/lib)
    list(APPEND platform wsl)
  endif()
  if(EXISTS /etc/nv_tegra_release)
    list(APPEND platform jetson)
  endif()
  if(EXISTS /.dockerenv OR EXISTS /run/.containerenv OR DEFINED ENV{KUBERNETES_SERVICE_HOST})
    list(APPEND platform container)
  endif()
  set(${out} "${platform}" PARENT_SCOPE)
endfunction()

# The scheduler's submit command, if there is one and this process is outside any job.
function(_cuda_arch_scheduler out)
  set(${out} "" PARENT_SCOPE)
  foreach(job IN ITEMS SLURM_JOB_ID SLURM_JOBID PBS_JOBID LSB_JOBID JOB_ID)
    if(DEFINED ENV{${job}})
      return()
    endif()
  endforeach()
  _cuda_arch_find_program(command "sbatch;qsub;bsub")
  get_filename_component(command "${command}" NAME)
  set(${out} "${command}" PARENT_SCOPE)
endfunction()
