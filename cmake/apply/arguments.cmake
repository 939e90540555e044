# Checks the arguments of public commands.
_cuda_arch_use(report/words)

# Stops at the words that cmake_parse_arguments() left <unparsed>, or at keywords <without_value>.
function(_cuda_arch_refuse_stray_arguments command unparsed without_value keywords)
  if(NOT unparsed STREQUAL "")
    list(GET unparsed 0 word)
    _cuda_arch_suggestion_text(advice "${word}" "${keywords}")
    message(FATAL_ERROR " ${command}(): unexpected \"${word}\"; ${advice}")
  elseif(NOT without_value STREQUAL "")
    message(FATAL_ERROR " ${command}(): ${without_value} needs a value.")
  endif()
endfunction()
