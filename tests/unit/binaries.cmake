# What the C++ programs are told, and what their answers mean.

function(rules_of capability driver_version driver_cuda)
  _cuda_arch_record(
    gpu gpu capability ${capability} driver_version "${driver_version}" driver_cuda "${driver_cuda}"
  )
  _cuda_arch_load_rules(rules ${gpu} linux)
  _cuda_arch_unpack(rules loads ptx unreadable runtime runtime_ptx)
  string(REPLACE " " ";" loads "${rules.loads}")
  set(loads "${loads}" PARENT_SCOPE)
  set(limits "${rules.ptx}|${rules.unreadable}|${rules.runtime}|${rules.runtime_ptx}" PARENT_SCOPE)
endfunction()

function(test_load_rules_say_what_runs_on_does)
  _cuda_arch_table_keys(capabilities capabilities)
  foreach(capability IN ITEMS 61 87 89 90 101 103 121 132)
    rules_of(${capability} "" 13.2)
    foreach(built IN LISTS capabilities ITEMS 125 130)
      foreach(form IN ITEMS -real -virtual a-real a-virtual f-real f-virtual)
        _cuda_arch_runs_on(runs ${built}${form} ${capability} 13.2)
        set(is_listed FALSE)
        if(${built}${form} IN_LIST loads)
          set(is_listed TRUE)
        endif()
        expect_equal(${is_listed} ${runs} "That is ${built}${form} on ${capability}.")
      endforeach()
    endforeach()
  endforeach()
  rules_of(86 "" "")
  list(FILTER loads INCLUDE REGEX "^(86|80|75)-")
  expect_equal("${loads}" "86-real;80-real;86-virtual;80-virtual;75-virtual")
endfunction()

function(test_load_rules_give_the_drivers_limits)
  foreach(
    case
    IN
    ITEMS
    "::|||"
    "440.33:10.2:6.5|zstd concat|10.2|6.5"
    "450.51.05:11.0:7.0|zstd concat|11.0|7.0"
    "535.54.03:12.2:8.2|zstd concat|12|8"
    "550.54.14:12.4:8.4|concat|12|8"
    "615:13.4:9.4||13|9"
  )
    string(REGEX MATCH "^(.*):(.*):(.*)" case "${case}")
    set(expected "${CMAKE_MATCH_3}")
    rules_of(75 "${CMAKE_MATCH_1}" "${CMAKE_MATCH_2}")
    expect_equal("${limits}" "${expected}")
  endforeach()
endfunction()

function(test_a_library_without_code_for_the_gpu)
  _cuda_arch_record(library library name cudnn)
  _cuda_arch_record(old gpu name "GTX 1080" capability 61)
  _cuda_arch_left_out_finding(finding ${library} ${old})
  describe_findings("${finding}")
  expect_said("cuDNN has no device code that runs on GTX 1080 (6.1).")
endfunction()

# The findings for one gap on one GPU. <reader> is file, package or release; the rest are the gap's fields.
macro(judge_gap reader capability is_mostly_lost)
  _cuda_arch_record(gpu gpu name GPU capability ${capability} driver_cuda 12.4)
  _cuda_arch_record(subject inspected_subject id 0 kind python name pack containers 9)
  set(expected "")
  if("${reader}" STREQUAL "file")
    _cuda_arch_record(subject ${subject} kind file name "" path app)
  elseif("${reader}" STREQUAL "release")
    set(expected ${gpu})
  endif()
  _cuda_arch_record(
    coverage inspected_coverage subject 0 served_by partial is_mostly_lost ${is_mostly_lost}
  )
  _cuda_arch_record(
    gap inspected_gap
    key k subject 0 gpu 0 count 1 parts 1 images "70-real 80-real" toolkit 12.1 ${ARGN}
  )
  _cuda_arch_record(
    inspection inspection
    gpus ${gpu} expected "${expected}" system linux subjects ${subject} coverages ${coverage}
    gaps ${gap}
  )
  _cuda_arch_inspection_findings(records ${inspection})
  describe_findings("${records}")
endmacro()

function(test_a_gap_is_as_grave_as_its_reader_makes_it)
  foreach(
    case
    IN
    ITEMS
    "file 0 no-image: gpu-not-covered error"
    "package 0 no-image: gpu-not-covered warning"
    "package 1 no-image: gpu-not-covered error"
    "release 0 no-image: request-not-met error"
    "package 0 specific: gpu-not-covered note"
    "file 1 specific: gpu-not-covered error"
    "package 0 ptx-too-new: ptx-too-new error"
    "package 0 packing: driver-too-old error"
    "package 0 runtime-too-new: driver-too-old error"
    "file 0 empty-kernel: kernel-empty warning"
    "file 0 unknown: cannot-judge warning"
    "release 0 unknown: cannot-judge error"
  )
    string(REGEX MATCH "^([a-z]+) (.) ([-a-z]+): (.*)" case "${case}")
    set(wanted "${CMAKE_MATCH_4}")
    judge_gap(${CMAKE_MATCH_1} 90 ${CMAKE_MATCH_2} cause ${CMAKE_MATCH_3})
    expect_equal("${findings}" "${wanted}" "${case}")
  endforeach()
endfunction()

function(test_the_advice_suits_its_reader)
  judge_gap(file 90 0 cause no-image)
  expect_said("rebuild that code with 90")
  judge_gap(package 120 1 cause no-image)
  expect_said("install a build of pack for CUDA 12.8 or newer")
  judge_gap(package 61 1 cause no-image)
  expect_said("install a build of pack that still has 6.1" "CUDA 12.9 was the last")
  judge_gap(file 120 1 cause specific images 90a-real)
  expect_said("for 9.0 alone")
  expect_no_match("${output}" rebuild)
  judge_gap(package 90 0 cause ptx-too-new ptx_version 8.7)
  expect_said("driver to 570.26 or newer" "a build of pack for CUDA 12.4 or older")
  judge_gap(file 90 0 cause packing packing "zstd concat")
  expect_said("packed with concat," "driver to 615 or newer")
  judge_gap(file 90 0 cause runtime-too-new toolkit 13.2)
  expect_said("built with CUDA 13.2" "driver to 580.65.06 or newer")
endfunction()

function(test_sizes_as_people_write_them)
  _cuda_arch_use(cli/inspect_gate)
  foreach(pair IN ITEMS 4096=4096 "1,500 bytes=1500" 2k=2048 "1.5 GB=1610612736" 0,5MiB=524288)
    string(REGEX MATCH "(.*)=(.*)" pair "${pair}")
    set(wanted ${CMAKE_MATCH_2})
    set(records "")
    _cuda_arch_parse_size(bytes records "${CMAKE_MATCH_1}")
    expect_equal("${bytes}${records}" ${wanted})
  endforeach()
  foreach(text IN ITEMS -1 big 5x 99999999999999999999 9999999G)
    set(records "")
    _cuda_arch_parse_size(bytes records ${text})
    describe_findings("${records}")
    expect_equal("${bytes}${findings}" "bad-request error")
  endforeach()
endfunction()

function(test_the_active_environment)
  write_script(on_path/bin/python3 "")
  file(MAKE_DIRECTORY "${WORK}/conda" "${WORK}/venv")
  set(ENV{PATH} "${WORK}/on_path/bin")
  unset(ENV{CONDA_PREFIX})
  unset(ENV{VIRTUAL_ENV})
  _cuda_arch_active_environment(folder)
  expect_equal("${folder}" "")
  file(WRITE "${WORK}/on_path/pyvenv.cfg" "")
  _cuda_arch_active_environment(folder)
  expect_equal("${folder}" "${WORK}/on_path")
  set(ENV{CONDA_PREFIX} "${WORK}/conda")
  set(ENV{VIRTUAL_ENV} "${WORK}/venv")
  _cuda_arch_active_environment(folder)
  expect_equal("${folder}" "${WORK}/venv")
endfunction()
