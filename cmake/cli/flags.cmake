# cuda-arch flags: the answer alone on standard output, and findings on standard error.
_cuda_arch_use(cli/output cli/surroundings plan/plan report/formats survey/survey)

function(_cuda_arch_flags_command call)
  _cuda_arch_unpack(call format gpu operands)
  _cuda_arch_command_settings(settings flags)
  _cuda_arch_command_request(request "${call.operands}")
  if(call.gpu)
    _cuda_arch_named_machine(machine "${call.gpu}" "")
    _cuda_arch_record(settings "${settings}" machine "${machine}")
  endif()
  # The caller's own command line chooses the host compiler and the libraries.
  _cuda_arch_unpack(settings ignore)
  list(APPEND settings.ignore host-compiler libc-conflict toolkit-mixed)
  _cuda_arch_record(
    settings "${settings}" libraries "" ignore "${settings.ignore}" select_toolkit ""
  )

  _cuda_arch_survey(outcome "${settings}" "${request}")
  _cuda_arch_unpack(outcome findings)
  _cuda_arch_show_findings(err "${outcome.findings}" flags)
  _cuda_arch_usable_architectures(architectures "${outcome}")
  if(NOT architectures STREQUAL "")
    if(call.format STREQUAL "")
      set(call.format cmake)
    endif()
    _cuda_arch_format(words ${call.format} "${architectures}")
    if(call.format MATCHES "gencode|clang")
      list(JOIN words " " words)
    endif()
    _cuda_arch_out("${words}")
  endif()
  _cuda_arch_exit_for("${outcome.findings}")
endfunction()
