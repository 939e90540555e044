# Starts every script in this folder: loads the stages, and sets `settings` and `toolkit` from the
# file that -DCONTEXT names.

include("${CMAKE_CURRENT_LIST_DIR}/../load.cmake")
_cuda_arch_use(facts/program facts/store report/messages survey/settings)
_cuda_arch_enter()
_cuda_arch_read_value(saved "${CONTEXT}")
if(saved STREQUAL "")
  message(
    FATAL_ERROR
    " CudaArchDetect has changed since this folder was configured. Build it again."
  )
endif()
_cuda_arch_unpack(saved settings toolkit store compiler)
set(toolkit "${saved.toolkit}")
_cuda_arch_use_store("${saved.store}")
_cuda_arch_use_compiler("${saved.compiler}")
_cuda_arch_ask_afresh()

# Tests run on this machine, whichever machines the build was planned for.
_cuda_arch_record(settings "${saved.settings}" machines "" probe TRUE)
_cuda_arch_read_settings(now configure)
_cuda_arch_unpack(now require_gpu)
if(now.require_gpu)
  _cuda_arch_record(settings "${settings}" require_gpu TRUE)
endif()

# Prints <findings>, and fails the test if there are any.
function(_cuda_arch_fail_with findings)
  _cuda_arch_regrade(findings "${findings}" "note;warning" error)
  _cuda_arch_print_findings("${findings}" configure TRUE)
endfunction()
