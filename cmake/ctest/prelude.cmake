# Starts every script in this folder: loads the stages, and sets `settings` and `toolkit` from the
# file that -DCONTEXT names.

include("${CMAKE_CURRENT_LIST_DIR}/../load.cmake")
_cuda_arch_load_rest()
_cuda_arch_enter()
file(READ "${CONTEXT}" saved)
_cuda_arch_unpack(saved settings toolkit store compiler)
set(toolkit "${saved.toolkit}")
_cuda_arch_use_store("${saved.store}")
_cuda_arch_use_compiler("${saved.compiler}")
_cuda_arch_ask_afresh()

# Tests run on this machine, whichever machines the build was planned for.
_cuda_arch_record(settings "${saved.settings}" machines "" probe TRUE)
_cuda_arch_read_settings(now)
if(now MATCHES "&require_gpu=TRUE")
  _cuda_arch_record(settings "${settings}" require_gpu TRUE)
endif()

# Prints <findings>, and fails the test if there are any.
function(_cuda_arch_fail_with findings)
  _cuda_arch_regrade(findings "${findings}" "note|warning" error)
  _cuda_arch_print_findings("${findings}" TRUE)
endfunction()
