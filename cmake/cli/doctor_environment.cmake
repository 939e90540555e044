# The part of `doctor` that is about the active Python or conda environment.
_cuda_arch_use(
  cli/inspect_tables cli/output facts/files facts/machine facts/program facts/store report/json
  survey/environment survey/inspect version
)

_cuda_arch_declare(
  examination
  [[
  folder    the environment
  table     its packages that have device code, as lines
  json      the same and more, as the members of an object
  findings  about its libraries, and then about its packages
]]
)

# It is kept until a package comes or goes, or the loader's choices or the machine change.
function(_cuda_arch_examine_environment out folder machine settings)
  _cuda_arch_unpack(settings probe)
  _cuda_arch_loader_inputs(loader "")
  _cuda_arch_unpack(loader folders files)
  _cuda_arch_environment(CUDA_FORCE_PTX_JIT CUDA_DISABLE_PTX_JIT)
  _cuda_arch_program_path(inspector inspect)
  _cuda_arch_version(version)
  set(key "${machine}${loader}${settings.probe}${inspector}${version}")
  string(APPEND key "${env.CUDA_FORCE_PTX_JIT}&${env.CUDA_DISABLE_PTX_JIT}")
  string(MD5 name "${folder}")
  _cuda_arch_stored_answer(examination environment-${name} "${key}" ALWAYS)
  if(examination STREQUAL "")
    if(NOT EXISTS "${inspector}")
      message("cuda-arch: building the program that reads ${folder}, which is done once ...")
    endif()
    _cuda_arch_examine_afresh(examination "${folder}" ${machine} ${settings})
    if(NOT examination.files STREQUAL "")
      set(files ${examination.files} ${loader.files} ${loader.folders})
      _cuda_arch_store_answer(environment-${name} "${key}" ${examination} "${files}")
    endif()
  endif()
  set(${out} ${examination} PARENT_SCOPE)
endfunction()

# <out>.files are those that it depends on, or "" if it is not to be kept.
function(_cuda_arch_examine_afresh out folder machine settings)
  _cuda_arch_unpack(machine gpus)
  _cuda_arch_unpack(settings system timeout probe)
  _cuda_arch_inspect_environment(inspection "${folder}" "${machine.gpus}" ${settings.system} json)
  _cuda_arch_unpack(inspection findings failure text libraries needs)
  _cuda_arch_unpack(inspection.text word)
  set(findings "")
  set(files "")
  if(inspection.failure)
    _cuda_arch_regrade(inspection.findings "${inspection.findings}" error warning)
    set(table "It could not be read.")
  else()
    if(settings.probe)
      _cuda_arch_environment_findings(
        findings ${inspection} "${folder}" ${machine} ${settings.timeout}
      )
    endif()
    _cuda_arch_package_table(table ${inspection})
    _cuda_arch_glob(sites "${folder}" "lib*/python3*/*-packages")
    _cuda_arch_pluck(libraries "${inspection.libraries}" file)
    _cuda_arch_pluck(found "${inspection.needs}" found)
    set(files ${sites} ${libraries} ${found} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
    list(APPEND files "${folder}/conda-meta" "${folder}/lib" "${folder}/Lib/site-packages")
  endif()
  list(APPEND findings ${inspection.findings})
  _cuda_arch_record(
    examination examination
    folder "${folder}" table "${table}" json "${inspection.text.word}" findings "${findings}"
  )
  set(${out} ${examination} PARENT_SCOPE)
  set(${out}.files "${files}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_show_environment examination)
  _cuda_arch_unpack(examination folder table)
  if(examination.table STREQUAL "")
    set(examination.table "No package has device code.")
  endif()
  string(REPLACE "\n" "\n  " table "\n${examination.table}")
  if(examination)
    _cuda_arch_out("\nEnvironment ${examination.folder}${table}")
  endif()
  set(settings "${examination.folder}/pyvenv.cfg")
  if(EXISTS "${settings}")
    file(STRINGS "${settings}" inherits REGEX "^include-system-site-packages *= *true")
    if(inherits)
      _cuda_arch_out("  It also uses the packages of the Python that made it, which were not read.")
    endif()
  endif()
endfunction()

function(_cuda_arch_environment_json out examination)
  _cuda_arch_unpack(examination folder json)
  set(${out} null PARENT_SCOPE)
  if(examination)
    _cuda_arch_json_members(members folder "${examination.folder}")
    if(NOT examination.json STREQUAL "")
      string(APPEND members ",${examination.json}")
    endif()
    set(${out} "{${members}}" PARENT_SCOPE)
  endif()
endfunction()
