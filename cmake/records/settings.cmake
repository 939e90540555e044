# All that a survey takes besides the request: first the rows of data/settings.cmake, and then what
# the front knows.

_cuda_arch_declare(
  settings
  [[
  select_toolkit       may switch to a toolchain that works
  toolkit_paths        more folders to find toolkits in
  machines             snapshots that stand in for this machine
  probe                may load the driver, and run what it builds
  verify               the default build ends by reading what was built
  parallel             compile a file's architectures side by side
  memory               what `parallel` may use, as typed
  compress             compress device code
  ignore               finding codes to pass over
  strict               warnings are errors
  timeout              the probe's limit in seconds
  require_gpu          tests fail where they would be skipped
  minimum              the project's lowest capability, or 0
  optional             errors do not stop configure
  torch                the project is a PyTorch extension
  findings             bad-request, for each of those that cannot be read
  front                who prints the findings: see report/words.cmake
  injected             one of CMake's hooks included the module, and the project knows nothing of it
  jit                  those of CUDA_FORCE_PTX_JIT and CUDA_DISABLE_PTX_JIT that are on
  prefixes             folders to find libraries in
  libraries            the libraries to report
  machine              a machine to take in place of any other
  system               what is built for: linux or windows
  cross                this is a cross build
  cpu                  what a cross build is for: x86 or arm
  toolchain            what CMake would use
  compiler_fixed       the CUDA compiler was named outright, and may not be switched
  host_fixed           likewise the host compiler
  host_in_environment  CUDAHOSTCXX names the host compiler
  flags_runtime        the CUDA runtime that the linker's -L flags lead to, or ""
  flag_images          what the compiler's flags ask for besides the request
  toolchain_list       a toolchain file's own CMAKE_CUDA_ARCHITECTURES
  earlier_basis        the `basis` of the last plan in this build folder
  earlier_seen         that plan's `seen`
]]
)
