# The help, made from the tables here and in options.cmake. The man page and the completions read
# the same tables.
_cuda_arch_use(cli/options cli/output data/settings)

_cuda_arch_table(
  examples
  [[
example                                                 | command    | does
cuda-arch doctor                                        | doctor     | Find out why CUDA does not work here
cuda-arch doctor --requires fp8 --requires cusolver     | doctor     | Check for a feature and a library too
cuda-arch devices --json                                | devices    | Give a script each GPU's properties
cuda-arch flags --format gencode                        | flags      | Get nvcc's flags for this machine
cuda-arch flags --format torch portable                 | flags      | Get a TORCH_CUDA_ARCH_LIST for a release
cuda-arch explain gpu-too-old                           | explain    | Read about a finding
cuda-arch explain 209                                   | explain    | Read about the causes of a CUDA error
cuda-arch explain --gpu "GTX 1080 Ti"                   | explain    | Learn which toolkits and drivers suit a GPU
cuda-arch snapshot > machine.json                       | snapshot   | Record this machine, to build for it elsewhere
cuda-arch inspect package.whl                           | inspect    | See whether a wheel runs on this machine
cuda-arch inspect dist --expect portable                | inspect    | Stop a release that leaves out a GPU
cuda-arch compile nvcc -arch=all-major -c kernel.cu     | compile    | Compile the architectures side by side
cuda-arch validate                                      | validate   | Prove that kernels run on this machine
cuda-arch new hello                                     | new        | Start a project
cuda-arch new fast --template python                    | new        | Start a Python package
cuda-arch bundle cmake/CudaArchDetect.cmake             | bundle     | Add the module to a project, or update it
eval "$(cuda-arch completion bash)"                     | completion | Turn on completion in this shell
]]
)

# Beside the user's settings, which are in data/settings.cmake.
_cuda_arch_table(
  environment
  [[
variable       | help
CUDAARCHS      | The request, where CUDA_ARCH_DETECT_REQUEST is not set
CUDACXX        | The CUDA compiler, if not the nvcc on PATH
CUDAHOSTCXX    | The host compiler that nvcc is to use
CXX            | The C++ compiler that builds this command's own programs
CMAKE          | The CMake that runs this command
XDG_CACHE_HOME | The folder in which cuda-arch/ keeps programs and slow answers, if not ~/.cache
NO_COLOR       | Turn colour off
GITHUB_ACTIONS | When true, repeat each finding as an annotation
]]
)

_cuda_arch_declare(
  help_item
  [[
  term     what the user types
  meaning  what it does
]]
)

function(_cuda_arch_add_help_item _items _term _meaning)
  _cuda_arch_record(_item help_item term "${_term}" meaning "${_meaning}")
  list(APPEND ${_items} ${_item})
  set(${_items} "${${_items}}" PARENT_SCOPE)
endfunction()

# "cuda-arch flags [OPTION]... [REQUEST]"
function(_cuda_arch_usage out command)
  _cuda_arch_lookup(row commands ${command} operand options)
  set(usage "cuda-arch ${command}")
  if(row.options)
    string(APPEND usage " [OPTION]...")
  endif()
  string(STRIP "${usage} ${row.operand}" usage)
  set(${out} "${usage}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_options_of out command)
  _cuda_arch_lookup(row commands ${command} options)
  string(REPLACE " " ";" options "${row.options}")
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# Help items for the operand and the options of <command>.
function(_cuda_arch_argument_help out command)
  set(items "")
  _cuda_arch_lookup(row commands ${command} operand)
  if(row.operand MATCHES "[A-Z]+")
    set(name ${CMAKE_MATCH_0})
    _cuda_arch_lookup(row operands ${name} summary)
    _cuda_arch_add_help_item(items ${name} "${row.summary}")
  endif()
  _cuda_arch_options_of(options ${command})
  foreach(name IN LISTS options)
    _cuda_arch_lookup(row options ${name} value repeats choices summary)
    if(row.choices)
      string(REPLACE " " ", " choices "${row.choices}")
      string(REGEX REPLACE "^([a-z]+)(.*)" "\\1 (the default)\\2" choices "${choices}")
      string(APPEND row.summary ": ${choices}")
    elseif(row.repeats)
      string(APPEND row.summary " (may be repeated)")
    endif()
    string(STRIP "--${name} ${row.value}" term)
    _cuda_arch_add_help_item(items "${term}" "${row.summary}")
  endforeach()
  set(${out} "${items}" PARENT_SCOPE)
endfunction()

# Help items for the examples whose command matches <pattern>.
function(_cuda_arch_example_help out pattern)
  set(items "")
  _cuda_arch_table_keys(examples examples)
  foreach(example IN LISTS examples)
    _cuda_arch_lookup(row examples "${example}" command does)
    if(row.command MATCHES "^(${pattern})$")
      _cuda_arch_add_help_item(items "${example}" "${row.does}")
    endif()
  endforeach()
  set(${out} "${items}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_environment_help out)
  set(items "")
  _cuda_arch_table_keys(settings settings)
  foreach(name IN LISTS settings)
    _cuda_arch_lookup(row settings ${name} owner help)
    if(row.owner STREQUAL "user")
      _cuda_arch_add_help_item(items CUDA_ARCH_DETECT_${name} "${row.help}")
    endif()
  endforeach()
  _cuda_arch_table_keys(variables environment)
  foreach(name IN LISTS variables)
    _cuda_arch_lookup(row environment ${name} help)
    _cuda_arch_add_help_item(items ${name} "${row.help}")
  endforeach()
  set(${out} "${items}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_status_help out)
  set(items "")
  _cuda_arch_add_help_item(items 0 "There was no error, though there may be warnings")
  _cuda_arch_add_help_item(items 1 "A finding is an error, or the work could not be done")
  _cuda_arch_add_help_item(items 2 "The command was called wrongly")
  set(${out} "${items}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_out_help_section title items)
  set(rows "")
  foreach(item IN LISTS items)
    _cuda_arch_unpack(item term meaning)
    _cuda_arch_add_row(rows "" "${item.term}" "${item.meaning}")
  endforeach()
  if(rows)
    _cuda_arch_out("\n${title}:")
    _cuda_arch_out_rows("${rows}")
  endif()
endfunction()

function(_cuda_arch_show_overview)
  _cuda_arch_out("Usage: cuda-arch COMMAND [OPTION]...")
  _cuda_arch_out("\nFinds out what CUDA code this machine runs, and what a file was built for.")
  set(items "")
  _cuda_arch_table_keys(commands commands)
  foreach(name IN LISTS commands)
    _cuda_arch_lookup(row commands ${name} summary)
    _cuda_arch_add_help_item(items ${name} "${row.summary}")
  endforeach()
  _cuda_arch_out_help_section("Commands, each of which takes --help" "${items}")
  _cuda_arch_example_help(items "doctor|inspect|new|bundle")
  _cuda_arch_out_help_section(Examples "${items}")
  _cuda_arch_environment_help(items)
  _cuda_arch_out_help_section(Environment "${items}")
  _cuda_arch_status_help(items)
  _cuda_arch_out_help_section("Exit status" "${items}")
endfunction()

function(_cuda_arch_show_help command)
  _cuda_arch_usage(usage ${command})
  _cuda_arch_lookup(row commands ${command} summary)
  _cuda_arch_out("Usage: ${usage}\n\n${row.summary}.")
  _cuda_arch_argument_help(items ${command})
  _cuda_arch_out_help_section(Arguments "${items}")
  _cuda_arch_example_help(items ${command})
  _cuda_arch_out_help_section(Examples "${items}")
  _cuda_arch_out("\nThe environment variables are listed by: cuda-arch --help")
endfunction()

function(_cuda_arch_wrong_call command problem)
  string(STRIP "cuda-arch ${command}" name)
  message("${name}: ${problem}\nSee: ${name} --help")
  _cuda_arch_exit(2)
endfunction()

# The command that the one file unpacks has neither the templates nor the manual.
function(_cuda_arch_needs_installation what)
  message("cuda-arch ${what}: this copy came from the one file, which lacks that command.")
  message("Fix: install CudaArchDetect, or use bin/cuda-arch in its sources.")
  _cuda_arch_exit(1)
endfunction()
