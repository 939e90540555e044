# Checks the arguments of public commands.

# Stops at words that cmake_parse_arguments(<prefix> ...) could not place among <keywords>.
function(_cuda_arch_refuse_stray_arguments command prefix keywords)
  if(DEFINED ${prefix}_UNPARSED_ARGUMENTS)
    list(GET ${prefix}_UNPARSED_ARGUMENTS 0 word)
    _cuda_arch_suggestion(advice "${word}" "${keywords}")
    message(FATAL_ERROR " ${command}(): unexpected \"${word}\"; ${advice}")
  elseif(DEFINED ${prefix}_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR " ${command}(): ${${prefix}_KEYWORDS_MISSING_VALUES} needs a value.")
  endif()
endfunction()
