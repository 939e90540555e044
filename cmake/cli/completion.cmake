# cuda-arch completion: a script for bash, zsh or fish, made from the same tables as --help.
_cuda_arch_use(
  cli/help cli/options cli/output data/features data/findings data/libraries report/words
)

function(_cuda_arch_completion_command call)
  _cuda_arch_unpack(call operands)
  _cuda_arch_joined_words(shell "${call.operands}")
  string(TOLOWER "${shell}" shell)
  _cuda_arch_offers(shells SHELL "")
  if(shell IN_LIST shells)
    cmake_language(CALL _cuda_arch_${shell}_completion script)
    _cuda_arch_out("${script}")
    _cuda_arch_exit(0)
  else()
    _cuda_arch_suggestion_text(advice "${shell}" "${shells}")
    _cuda_arch_wrong_call(completion "there is no completion for \"${shell}\"; ${advice}")
  endif()
endfunction()

# What to offer for an argument that the help calls <name>: a list of words, or FILES.
function(_cuda_arch_offers out name choices)
  string(REGEX REPLACE "[^A-Z]" "" name "${name}")
  string(REPLACE " " ";" offers "${choices}")
  if(name MATCHES "^(PATH|FILE|DIR|COMMAND)$")
    set(offers FILES)
  elseif(name STREQUAL "CODE")
    _cuda_arch_table_keys(offers findings)
  elseif(name STREQUAL "REQUEST")
    set(offers auto native portable all all-major)
  elseif(name STREQUAL "SHELL")
    set(offers bash zsh fish)
  elseif(name STREQUAL "NEED")
    _cuda_arch_table_keys(features features)
    _cuda_arch_table_keys(libraries libraries)
    set(offers ${features} ${libraries})
  endif()
  set(${out} "${offers}" PARENT_SCOPE)
endfunction()

# Sets <prefix>.offers, with spaces between, and <prefix>.summary, for a command's operand.
function(_cuda_arch_command_completion prefix command)
  _cuda_arch_lookup(row commands ${command} operand summary)
  _cuda_arch_offers(offers "${row.operand}" "")
  list(JOIN offers " " offers)
  set(${prefix}.offers "${offers}" PARENT_SCOPE)
  set(${prefix}.summary "${row.summary}" PARENT_SCOPE)
endfunction()

# The same for an option's value, and <prefix>.value, which is "" for a switch.
function(_cuda_arch_option_completion prefix option)
  _cuda_arch_lookup(row options ${option} value choices summary)
  _cuda_arch_offers(offers "${row.value}" "${row.choices}")
  list(JOIN offers " " offers)
  set(${prefix}.offers "${offers}" PARENT_SCOPE)
  set(${prefix}.summary "${row.summary}" PARENT_SCOPE)
  set(${prefix}.value "${row.value}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_bash_completion out)
  _cuda_arch_table_keys(commands commands)
  set(cases "")
  foreach(command IN LISTS commands)
    _cuda_arch_options_of(options ${command})
    set(spelled --help)
    foreach(name IN LISTS options)
      string(APPEND spelled " --${name}")
      _cuda_arch_option_completion(option ${name})
      if(option.value)
        string(APPEND cases "    '${command} --${name} '*) offers='${option.offers}' ;;\n")
      endif()
    endforeach()
    _cuda_arch_command_completion(operand ${command})
    string(APPEND cases "    '${command} '*' -') offers='${spelled}' ;;\n")
    string(APPEND cases "    '${command} '*) offers='${operand.offers}' ;;\n")
  endforeach()
  list(JOIN commands " " commands)
  set(
    script
    [=[
_cuda_arch() {
  local word=${COMP_WORDS[COMP_CWORD]#=} before=${COMP_WORDS[COMP_CWORD - 1]} offers=
  local command=${COMP_WORDS[1]}
  [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
  ((COMP_CWORD == 1)) && command=
  case "$command $before ${word:0:1}" in
    ' '*) offers='@commands@ --help --version' ;;
@cases@  esac
  COMPREPLY=()
  if [[ $offers == FILES ]]; then
    compopt -o default
  else
    mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$word")
  fi
}
complete -F _cuda_arch cuda-arch
]=]
  )
  string(CONFIGURE "${script}" script @ONLY)
  set(${out} "${script}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_zsh_completion out)
  _cuda_arch_table_keys(commands commands)
  set(described "")
  set(cases "")
  foreach(command IN LISTS commands)
    _cuda_arch_command_completion(operand ${command})
    _cuda_arch_single_quoted(entry "${command}:${operand.summary}")
    string(APPEND described "    ${entry}\n")
    string(APPEND cases "    ${command}) _arguments '--help[Print the help]'")
    _cuda_arch_options_of(options ${command})
    foreach(name IN LISTS options)
      _cuda_arch_option_completion(option ${name})
      set(entry "--${name}[${option.summary}]")
      if(option.value)
        set(entry "*--${name}=[${option.summary}]:${option.value}:(${option.offers})")
      endif()
      _cuda_arch_single_quoted(entry "${entry}")
      string(APPEND cases " \\\n      ${entry}")
    endforeach()
    string(APPEND cases " \\\n      '*:argument:(${operand.offers})' ;;\n")
  endforeach()
  string(REPLACE "(FILES)" _files cases "${cases}")
  set(
    script
    [=[
#compdef cuda-arch
_cuda-arch() {
  local -a subcommands=(
@described@  )
  if ((CURRENT == 2)); then
    _describe command subcommands
    return
  fi
  shift words
  ((CURRENT--))
  case $words[1] in
@cases@  esac
}
# It is either loaded from fpath at the first Tab, or evaluated at the start.
if [[ $funcstack[1] == _cuda-arch ]]; then _cuda-arch; else compdef _cuda-arch cuda-arch; fi
]=]
  )
  string(CONFIGURE "${script}" script @ONLY)
  set(${out} "${script}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_fish_completion out)
  _cuda_arch_table_keys(commands commands)
  set(complete "complete -c cuda-arch")
  set(script "${complete} -f -l help -d 'Print the help'\n${complete} -f\n")
  foreach(command IN LISTS commands)
    _cuda_arch_command_completion(operand ${command})
    _cuda_arch_single_quoted(summary "${operand.summary}")
    set(within "${complete} -n '__fish_seen_subcommand_from ${command}'")
    string(APPEND script "${complete} -n __fish_use_subcommand -a ${command} -d ${summary}\n")
    string(APPEND script "${within} -a '${operand.offers}'\n")
    _cuda_arch_options_of(options ${command})
    foreach(name IN LISTS options)
      _cuda_arch_option_completion(option ${name})
      _cuda_arch_single_quoted(summary "${option.summary}")
      string(APPEND script "${within} -l ${name} -d ${summary}")
      if(option.value)
        string(APPEND script " -r -f -a '${option.offers}'")
      endif()
      string(APPEND script "\n")
    endforeach()
  endforeach()
  string(REGEX REPLACE "(-f )?-a 'FILES'" -F script "${script}")
  set(${out} "${script}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_single_quoted out text)
  string(REPLACE "'" "'\\''" text "${text}")
  set(${out} "'${text}'" PARENT_SCOPE)
endfunction()
