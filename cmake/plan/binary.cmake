# Tells the C++ programs what a GPU and its driver load, so that runs_on stays the rule's only home.
_cuda_arch_use(
  data/capabilities data/packings data/toolkits plan/driver_findings plan/runs_on plan/toolkit_fit
  records/binary request/images
)

# The `gpu` line of a job, as load_rules. Its id is the capability and the driver's CUDA version.
function(_cuda_arch_load_rules out gpu system)
  _cuda_arch_unpack(gpu capability driver_cuda)
  _cuda_arch_loading_images(images ${gpu.capability} "${gpu.driver_cuda}")
  _cuda_arch_ptx_version(ptx "${gpu.driver_cuda}")
  _cuda_arch_unreadable_packings(unreadable "${gpu.driver_cuda}")
  set(runtime "${gpu.driver_cuda}")
  set(runtime_ptx "${ptx}")
  string(REGEX MATCH "^[0-9]+" major "${gpu.driver_cuda}")
  _cuda_arch_driver_starts(starts_all ${gpu} "${major}.99" ${system})
  if(major AND starts_all)
    set(runtime ${major})
    string(REGEX MATCH "^[0-9]+" runtime_ptx "${ptx}")
  endif()
  list(JOIN images " " images)
  list(JOIN unreadable " " unreadable)
  _cuda_arch_record(
    rules load_rules
    id ${gpu.capability}_${gpu.driver_cuda} loads "${images}" ptx "${ptx}"
    unreadable "${unreadable}" runtime "${runtime}" runtime_ptx "${runtime_ptx}"
  )
  set(${out} ${rules} PARENT_SCOPE)
endfunction()

# Every image that loads on <capability>: machine code before PTX, then the nearest capability, then
# the most specific. A file may name capabilities that the table does not know yet.
function(_cuda_arch_loading_images out capability driver_cuda)
  _cuda_arch_table_keys(numbers capabilities)
  list(GET numbers -1 newest)
  math(EXPR first "${capability} / 10 * 10")
  if(newest LESS first)
    set(first ${newest})
  endif()
  foreach(number RANGE ${first} ${capability})
    list(APPEND numbers ${number})
  endforeach()
  _cuda_arch_sorted(numbers "${numbers}")
  list(REVERSE numbers)
  set(real "")
  set(virtual "")
  foreach(number IN LISTS numbers)
    # Where plain machine code does not load, only plain PTX can.
    _cuda_arch_runs_on(shares ${number}-real ${capability} ${driver_cuda})
    set(images -virtual)
    if(shares)
      set(images a-real f-real -real a-virtual f-virtual -virtual)
    endif()
    list(TRANSFORM images PREPEND ${number})
    foreach(image IN LISTS images)
      _cuda_arch_runs_on(runs ${image} ${capability} ${driver_cuda})
      string(REGEX MATCH "[a-z]+$" form ${image})
      if(runs)
        list(APPEND ${form} ${image})
      endif()
    endforeach()
  endforeach()
  set(${out} ${real} ${virtual} PARENT_SCOPE)
endfunction()

function(_cuda_arch_unreadable_packings out driver_cuda)
  _cuda_arch_table_keys(packings packings)
  foreach(packing IN LISTS packings)
    _cuda_arch_lookup(row packings ${packing} driver_cuda)
    if(driver_cuda STREQUAL "" OR driver_cuda VERSION_GREATER_EQUAL row.driver_cuda)
      list(REMOVE_ITEM packings ${packing})
    endif()
  endforeach()
  set(${out} "${packings}" PARENT_SCOPE)
endfunction()

# The oldest driver that mends a gap's <cause>, as <prefix>.cuda and <prefix>.version. Both are ""
# where the tables do not reach. The other arguments are as the programs report them.
function(_cuda_arch_driver_for_gap prefix cause ptx_version packing toolkit system)
  _cuda_arch_table_keys(releases toolkits)
  set(writer "")
  foreach(release IN LISTS releases)
    _cuda_arch_ptx_version(written ${release})
    if(ptx_version AND written VERSION_GREATER_EQUAL ptx_version)
      set(writer ${release})
      break()
    endif()
  endforeach()
  set(needed "")
  if(cause STREQUAL "ptx-too-new")
    set(needed ${writer})
  elseif(cause STREQUAL "packing")
    string(REPLACE " " ";" packing "${packing}")
    foreach(name IN LISTS packing)
      _cuda_arch_lookup(row packings ${name} driver_cuda)
      list(APPEND needed ${row.driver_cuda})
    endforeach()
  else()
    set(needed ${writer} ${toolkit})
  endif()
  _cuda_arch_sorted(needed "${needed}")
  string(REGEX REPLACE ".*;" "" needed "${needed}")
  _cuda_arch_lookup(row toolkits "${needed}" ${system})
  if(cause STREQUAL "runtime-too-new" AND needed VERSION_GREATER_EQUAL 11)
    _cuda_arch_oldest_driver(row.${system} ${needed} ${system})
  endif()
  set(${prefix}.cuda "${needed}" PARENT_SCOPE)
  set(${prefix}.version "${row.${system}}" PARENT_SCOPE)
endfunction()

# "80-real 80-virtual 90-lto" -> 80;90-real. Code for link-time optimisation ends up as machine code.
function(_cuda_arch_reported_architectures out images)
  string(REPLACE "-lto" "-real" images "${images}")
  string(REPLACE " " ";" images "${images}")
  list(FILTER images INCLUDE REGEX "-(real|virtual)$")
  _cuda_arch_architectures(architectures "${images}")
  set(${out} "${architectures}" PARENT_SCOPE)
endfunction()

# For a <library> that a program could not load: libarchive, zstd or lz4.
function(_cuda_arch_lacking_finding out library)
  set(finding "")
  set(severity warning)
  if(library STREQUAL "libarchive")
    set(severity error)
  endif()
  _cuda_arch_add_finding(
    finding cannot-judge lacks-${library} SEVERITY ${severity} INSTALL install-${library}
  )
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

# A warning that <library> has device code, but none for <gpus>; "" if there are no such GPUs.
function(_cuda_arch_left_out_finding out library gpus)
  set(finding "")
  if(gpus)
    _cuda_arch_add_finding(
      finding gpu-not-covered library-lacks-code library ${library} gpus "${gpus}"
      INSTALL install-library-for-gpu
    )
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

# probe-failed, for the `failure` of a job_answer.
function(_cuda_arch_job_failure_finding out failure)
  _cuda_arch_unpack(failure problem log)
  _cuda_arch_unpack(failure.problem id)
  set(finding "")
  if(failure.problem.id STREQUAL "job-failed")
    _cuda_arch_add_finding(
      finding probe-failed probe-failed
      subject "the files" problem ${failure.problem} log "${failure.log}" EDIT report-job-failure
    )
  else()
    _cuda_arch_probe_finding(finding ${failure} "the files")
  endif()
  set(${out} ${finding} PARENT_SCOPE)
endfunction()
