# Writes docs/gpus.md from the tables in cmake/data, or the file that -DOUTPUT names.
cmake_minimum_required(VERSION 3.20...4.4)
include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/load.cmake")
_cuda_arch_use(data/capabilities data/features data/toolkits)
if(NOT DEFINED OUTPUT)
  set(OUTPUT "${CMAKE_CURRENT_LIST_DIR}/../../docs/gpus.md")
endif()

# Adds a section with <columns> of <table>, under <headings>.
function(add_section title introduction table headings columns)
  string(REGEX REPLACE "[^|]+" "---" rule "${headings}")
  string(APPEND page "\n## ${title}\n\n${introduction}\n\n| ${headings} |\n|${rule}|\n")
  _cuda_arch_table_keys(keys ${table})
  foreach(key IN LISTS keys)
    _cuda_arch_lookup(row ${table} ${key} ${columns})
    foreach(column IN LISTS columns)
      if(column MATCHES "capability|minimum")
        _cuda_arch_dotted(row.${column} "${row.${column}}")
      endif()
      string(APPEND page "| ${row.${column}} ")
    endforeach()
    string(APPEND page "|\n")
  endforeach()
  set(page "${page}" PARENT_SCOPE)
endfunction()

set(
  page
  "# GPUs and features\n\nThis page is generated from `cmake/data`. The [primer](primer.md) explains its words.\n"
)
add_section(
  Features
  "A feature has a lowest capability, or exists only on the GPUs of certain architectures. If ptxas says
that an instruction is \"not supported on .target\", or \"requires .target\", find its words below, and give
that feature to [`REQUIRES`](selections.md). Where no toolkit is shown, any that knows the GPU will do."
  features "Feature | From capability | Only on | Oldest toolkit | In ptxas's errors"
  "feature;minimum;only;first;words"
)
add_section(
  Capabilities
  "To find a product's capability, run `cuda-arch explain --gpu \"RTX 3060\"`. A higher number is not always
a newer GPU: 10.7 came after 12.0. The kind `tegra` marks the Jetsons. `portable` builds machine
code for a `tuned` capability even though the code for a lower one would run there."
  capabilities "Capability | Generation | First toolkit | Last toolkit | Last driver | Kind"
  "capability;generation;first;last;last_driver;kind"
)
add_section(
  Drivers
  "A toolkit's PTX needs at least the driver shown here. From CUDA 11 on, its machine code also runs with
the driver of any earlier toolkit of the same major version. No drivers are listed before CUDA 7."
  toolkits "Toolkit | Linux | Windows" "toolkit;linux;windows"
)
file(WRITE "${OUTPUT}" "${page}")
