# Has the inspector read an inspection's paths, and works out what its answer means.
_cuda_arch_use(
  data/capabilities facts/binary facts/files plan/binary plan/gap_findings plan/gpu_verdicts
  plan/inspection records/inspection report/json report/words
)

# <inspection> with its answer and findings. Only with gaps among its wants are those findings.
function(_cuda_arch_inspect out inspection)
  _cuda_arch_inspection_job(job ${inspection})
  _cuda_arch_run_job(answer inspect "${job}")
  _cuda_arch_unpack(answer lines text failure)
  _cuda_arch_record(inspection ${inspection} paths "" text ${answer.text} failure "${answer.failure}")
  if(answer.failure)
    _cuda_arch_job_failure_finding(findings ${answer.failure})
    _cuda_arch_regrade(findings "${findings}" warning error)
    _cuda_arch_record(inspection ${inspection} findings "${findings}")
    set(${out} ${inspection} PARENT_SCOPE)
    return()
  endif()
  foreach(topic IN ITEMS subject coverage gap part image source problem need)
    _cuda_arch_records_in(records "${answer.lines}" ${topic} inspected_${topic})
    _cuda_arch_record(inspection ${inspection} ${topic}s "${records}")
  endforeach()
  _cuda_arch_records_in(libraries "${answer.lines}" library inspected_library)
  _cuda_arch_records_in(missing "${answer.lines}" missing inspected_missing)
  _cuda_arch_records_in(unread "${answer.lines}" problems inspected_note)
  _cuda_arch_records_in(lacking "${answer.lines}" lacking inspected_note)
  _cuda_arch_pluck(unread "${unread}" count)
  _cuda_arch_pluck(lacking "${lacking}" library)
  _cuda_arch_record(
    inspection ${inspection}
    libraries "${libraries}" missing "${missing}" unread "${unread}" lacking "${lacking}"
  )
  _cuda_arch_inspection_findings(findings ${inspection})
  _cuda_arch_record(inspection ${inspection} findings "${findings}")
  set(${out} ${inspection} PARENT_SCOPE)
endfunction()

_cuda_arch_declare(
  job_label
  [[
  label  a GPU in words
  json   and as members of an object
]]
)

function(_cuda_arch_inspection_job out inspection)
  _cuda_arch_unpack(inspection paths gpus system allowed wants)
  set(rules "")
  set(labels "")
  foreach(gpu IN LISTS inspection.gpus)
    list(LENGTH rules position)
    _cuda_arch_load_rules(own ${gpu} ${inspection.system})
    _cuda_arch_record(own ${own} id ${position})
    list(APPEND rules ${own})
    _cuda_arch_words(text ${gpu} command)
    _cuda_arch_gpu_json(json ${gpu})
    _cuda_arch_record(label job_label label "${text}" json "${json}")
    list(APPEND labels ${label})
  endforeach()
  if("sizes" IN_LIST inspection.wants)
    _cuda_arch_rules_of_every_gpu(every ${inspection.system})
    list(APPEND rules ${every})
  endif()
  list(JOIN inspection.wants " " wants)
  _cuda_arch_record(wants word word "${wants}")
  _cuda_arch_records_as_lines(gpus "${rules}" gpu)
  _cuda_arch_records_as_lines(labels "${labels}" label)
  _cuda_arch_records_as_lines(wants ${wants} wants)
  _cuda_arch_records_as_lines(allowed "${inspection.allowed}" allow)
  _cuda_arch_records_as_lines(paths "${inspection.paths}" path)
  set(${out} "${gpus}${labels}${wants}${allowed}${paths}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_rules_of_every_gpu out system)
  _cuda_arch_table_keys(capabilities capabilities)
  _cuda_arch_future_gpu(future)
  _cuda_arch_unpack(future capability)
  set(rules "")
  foreach(capability IN LISTS capabilities future.capability)
    _cuda_arch_record(gpu gpu capability ${capability})
    _cuda_arch_load_rules(own ${gpu} ${system})
    _cuda_arch_record(own ${own} id any-${capability})
    list(APPEND rules ${own})
  endforeach()
  set(${out} "${rules}" PARENT_SCOPE)
endfunction()

# The folder of the active Python or conda environment, or "". Container images often activate one
# just by putting it first on PATH.
function(_cuda_arch_active_environment out)
  _cuda_arch_environment(VIRTUAL_ENV CONDA_PREFIX)
  _cuda_arch_find_program(python "python3;python")
  string(REGEX REPLACE "/[^/]*/[^/]*$" "" env.around_python "${python}")
  if(NOT EXISTS "${env.around_python}/pyvenv.cfg" AND NOT EXISTS "${env.around_python}/conda-meta")
    set(env.around_python "")
  endif()
  set(${out} "" PARENT_SCOPE)
  foreach(name IN ITEMS around_python CONDA_PREFIX VIRTUAL_ENV)
    if(IS_DIRECTORY "${env.${name}}")
      file(TO_CMAKE_PATH "${env.${name}}" folder)
      set(${out} "${folder}" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# The answered inspection of the environment in <folder>, for <gpus>, with its libraries and needs.
# With <wants> json, its text has the members files, images and packages.
function(_cuda_arch_inspect_environment out folder gpus system wants)
  _cuda_arch_gpu_kinds(kinds "${gpus}")
  _cuda_arch_record(path word word "${folder}")
  list(APPEND wants gaps needs)
  _cuda_arch_record(
    inspection inspection paths ${path} gpus "${kinds}" system ${system} wants "${wants}"
  )
  _cuda_arch_inspect(inspection ${inspection})
  set(${out} ${inspection} PARENT_SCOPE)
endfunction()
