# The man page, made from the same tables as --help.
_cuda_arch_use(cli/help cli/options version)

function(_cuda_arch_man_page out)
  _cuda_arch_version(version)
  string(
    CONCAT
    page
    ".TH CUDA-ARCH 1 \"\" \"CudaArchDetect ${version}\"\n"
    ".SH NAME\ncuda-arch \\- diagnose a CUDA machine, and judge the GPU code in binaries\n"
    ".SH SYNOPSIS\n.B cuda\\-arch\nCOMMAND [OPTION]...\n"
    ".SH DESCRIPTION\nFinds this machine's GPUs, driver, toolkits and libraries, and says which "
    "architectures to build for. It also reads programs, libraries and packages, and says on "
    "which GPUs they will load. Each problem is printed as a finding, with its cause and a fix.\n"
    ".SH COMMANDS\n"
  )
  _cuda_arch_table_keys(commands commands)
  foreach(command IN LISTS commands)
    _cuda_arch_usage(usage ${command})
    _cuda_arch_lookup(row commands ${command} summary)
    _cuda_arch_as_roff(usage "${usage}")
    _cuda_arch_as_roff(summary "${row.summary}")
    _cuda_arch_argument_help(items ${command})
    _cuda_arch_add_roff_items(page ".SS ${usage}\n${summary}." "${items}")
  endforeach()
  _cuda_arch_environment_help(items)
  _cuda_arch_add_roff_items(page ".SH ENVIRONMENT" "${items}")
  _cuda_arch_status_help(items)
  _cuda_arch_add_roff_items(page ".SH EXIT STATUS" "${items}")
  _cuda_arch_example_help(items ".*")
  _cuda_arch_add_roff_items(page ".SH EXAMPLES" "${items}")
  string(APPEND page ".SH SEE ALSO\nThe manual is installed in share/doc/CudaArchDetect.\n")
  set(${out} "${page}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_add_roff_items _page _head _items)
  set(_text "${${_page}}${_head}\n")
  foreach(item IN LISTS _items)
    _cuda_arch_unpack(item term meaning)
    _cuda_arch_as_roff(term "${item.term}")
    _cuda_arch_as_roff(meaning "${item.meaning}")
    string(APPEND _text ".TP\n\\fB${term}\\fR\n${meaning}.\n")
  endforeach()
  set(${_page} "${_text}" PARENT_SCOPE)
endfunction()

# Left as they are, these would be set as typographer's marks, which a shell does not take.
function(_cuda_arch_as_roff out text)
  string(REPLACE "-" "\\-" text "${text}")
  string(REPLACE "\"" "\\(dq" text "${text}")
  string(REPLACE "~" "\\(ti" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()
