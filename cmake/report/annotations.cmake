# Under GitHub Actions, repeats findings as annotations, which show on the run's summary page.
_cuda_arch_use(facts/files report/words)

function(_cuda_arch_annotate findings front)
  _cuda_arch_environment(GITHUB_ACTIONS)
  if(NOT env.GITHUB_ACTIONS STREQUAL "true")
    return()
  endif()
  foreach(finding IN LISTS findings)
    _cuda_arch_unpack(finding code severity)
    _cuda_arch_finding_words(words ${finding} ${front})
    string(REPLACE note notice level ${finding.severity})
    string(REPLACE "%" "%25" text "${words.message}\nFix: ${words.remedy}")
    string(REPLACE "\r" "%0D" text "${text}")
    string(REPLACE "\n" "%0A" text "${text}")
    # The runner reads standard error too, which leaves standard output to the answer.
    message("::${level} title=${finding.code}::${text}")
  endforeach()
endfunction()
