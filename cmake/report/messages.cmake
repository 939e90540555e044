# The lines that describe an outcome, and how findings are printed during configure.

function(_cuda_arch_finding_text out finding)
  _cuda_arch_unpack(finding code message remedy)
  string(REPLACE "\n" "\n  " text "[${finding.code}] ${finding.message}\nFix: ${finding.remedy}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# "2 x NVIDIA H100 (9.0), NVIDIA T4 (7.5)"
function(_cuda_arch_gpus_line out machine)
  _cuda_arch_unpack(machine gpus source snapshot_count)
  set(labels "")
  foreach(gpu IN LISTS machine.gpus)
    string(REGEX MATCH "&name=[^&]*" name "${gpu}")
    string(REGEX MATCH "&capability=[0-9]+" capability "${gpu}")
    list(APPEND labels "${name}${capability}")
  endforeach()
  set(line "")
  while(labels)
    list(GET labels 0 gpu)
    list(LENGTH labels before)
    list(REMOVE_ITEM labels "${gpu}")
    list(LENGTH labels after)
    math(EXPR count "${before} - ${after}")
    _cuda_arch_unpack(gpu name capability)
    _cuda_arch_dotted(capability ${gpu.capability})
    if(count GREATER 1 AND machine.source STREQUAL "local")
      string(PREPEND gpu.name "${count} x ")
    endif()
    _cuda_arch_extend(line ", " "${gpu.name} (${capability})")
  endwhile()
  if(line STREQUAL "")
    set(line "no GPU")
  endif()
  if(machine.source STREQUAL "snapshots")
    string(APPEND line " in ${machine.snapshot_count} snapshot(s)")
  endif()
  set(${out} "${line}" PARENT_SCOPE)
endfunction()

# "580.65.06 (CUDA 13.0)", or ""
function(_cuda_arch_driver_line out machine)
  _cuda_arch_unpack(machine driver_version driver_cuda source)
  set(line "${machine.driver_version}")
  if(NOT machine.driver_cuda STREQUAL "")
    _cuda_arch_extend(line " " "(CUDA ${machine.driver_cuda})")
  endif()
  if(machine.source STREQUAL "snapshots" AND NOT line STREQUAL "")
    string(APPEND line " or newer")
  endif()
  set(${out} "${line}" PARENT_SCOPE)
endfunction()

# "90 (detected)". <source> says where the request came from.
function(_cuda_arch_plan_line out plan source)
  _cuda_arch_unpack(plan architectures origin)
  set(why "${source}")
  if(plan.architectures STREQUAL "OFF")
    set(why "${source}: the architectures are left alone")
  elseif(plan.origin STREQUAL "detected")
    set(why detected)
  elseif(plan.origin STREQUAL "kept")
    set(why "kept from an earlier configure")
  elseif(plan.origin STREQUAL "fallback")
    set(why "portable, for lack of a GPU to build for")
  endif()
  set(${out} "${plan.architectures} (${why})" PARENT_SCOPE)
endfunction()

function(_cuda_arch_switch_line out outcome)
  _cuda_arch_unpack(outcome toolkit switched)
  _cuda_arch_unpack(outcome.toolkit title command host)
  list(JOIN outcome.toolkit.command " " command)
  string(
    CONCAT line
    "selected ${outcome.toolkit.title} (${command}) with ${outcome.toolkit.host}, "
    "because: ${outcome.switched}"
  )
  set(${out} "${line}" PARENT_SCOPE)
endfunction()

# Prints a status line, unless this configure has printed the same before.
function(_cuda_arch_status text)
  string(MD5 hash "${text}")
  _cuda_arch_global(said SAID_${hash})
  if(NOT said)
    set_property(GLOBAL PROPERTY _CUDA_ARCH_SAID_${hash} TRUE)
    message(STATUS "CudaArchDetect: ${text}")
  endif()
endfunction()

function(_cuda_arch_print_summary outcome source)
  _cuda_arch_unpack(outcome machine toolkit plan libraries switched findings)
  _cuda_arch_gpus_line(line "${outcome.machine}")
  _cuda_arch_driver_line(driver "${outcome.machine}")
  if(NOT driver STREQUAL "")
    string(APPEND line ", driver ${driver}")
  endif()
  _cuda_arch_status("${line}")

  if(NOT outcome.switched STREQUAL "")
    _cuda_arch_switch_line(line "${outcome}")
    _cuda_arch_status("${line}")
  endif()
  _cuda_arch_unpack(outcome.toolkit title)
  set(line "${outcome.toolkit.title}")
  foreach(name IN ITEMS cudart cublas cusolver)
    _cuda_arch_library_named(library "${outcome.libraries}" ${name})
    _cuda_arch_unpack(library version)
    _cuda_arch_lookup(row libraries ${name} title)
    if(NOT library.version STREQUAL "")
      string(APPEND line ", ${row.title} ${library.version}")
    endif()
  endforeach()
  if(NOT line STREQUAL "")
    _cuda_arch_status("${line}")
  endif()

  _cuda_arch_has_error(failed "${outcome.findings}")
  if(NOT failed AND NOT outcome.plan STREQUAL "")
    _cuda_arch_plan_line(line "${outcome.plan}" "${source}")
    _cuda_arch_status("building for ${line}")
  endif()
endfunction()

# Prints notes, warnings and then errors, and stops at the last error if <may_stop>.
function(_cuda_arch_print_findings findings may_stop)
  set(errors "${findings}")
  list(FILTER errors INCLUDE REGEX "&severity=error")
  list(FILTER findings EXCLUDE REGEX "&severity=error")
  list(LENGTH errors errors_left)
  foreach(finding IN LISTS findings errors)
    _cuda_arch_finding_text(text "${finding}")
    # CMake does not re-wrap indented lines, so paths and commands can still be pasted.
    set(indented " ${text}")
    if(finding MATCHES "&severity=note" OR (NOT may_stop AND finding MATCHES "&code=no-toolkit"))
      _cuda_arch_status("${text}")
    elseif(finding MATCHES "&severity=warning" OR NOT may_stop)
      message(WARNING "${indented}")
    elseif(errors_left EQUAL 1)
      message(FATAL_ERROR "${indented}")
    else()
      message(SEND_ERROR "${indented}")
      math(EXPR errors_left "${errors_left} - 1")
    endif()
  endforeach()
endfunction()

# Remedies speak to someone who configures a project. This words them for a `dependency`, which
# takes no request of its own, or for the `flags` command.
function(_cuda_arch_reword_remedies out findings reader)
  set(reworded "")
  foreach(finding IN LISTS findings)
    _cuda_arch_unpack(finding remedy)
    set(remedy "${finding.remedy}")
    if(reader STREQUAL "flags")
      string(
        REGEX REPLACE
        "(configure with )?-DCUDA_ARCH_DETECT_REQUEST="
        "the request "
        remedy
        "${remedy}"
      )
      string(
        REGEX REPLACE
        "configure (a new build folder )?with ('?)-D"
        "export \\2"
        remedy
        "${remedy}"
      )
      string(REPLACE "CMAKE_CUDA_COMPILER=" "CUDACXX=" remedy "${remedy}")
    elseif(remedy MATCHES "-DCUDA_ARCH_DETECT_REQUEST=([-a-z0-9,]+)")
      set(option "${CMAKE_MATCH_0}")
      string(REPLACE "," ";" list "${CMAKE_MATCH_1}")
      string(REGEX REPLACE "portable|auto" "all-major" list "${list}")
      _cuda_arch_shell_word(word "-DCMAKE_CUDA_ARCHITECTURES=${list}")
      string(REPLACE "${option}" "${word}" remedy "${remedy}")
    endif()
    _cuda_arch_record(finding "${finding}" remedy "${remedy}")
    list(APPEND reworded "${finding}")
  endforeach()
  set(${out} "${reworded}" PARENT_SCOPE)
endfunction()
