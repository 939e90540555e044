# The compilers that a build uses.

_cuda_arch_declare(
  decided
  [[
  cxx            the C++ compiler that a project has named, with its arguments
  compiler       likewise its CUDA compiler
  host           likewise its host compiler
  flags          its CUDA flags
  architectures  its CMAKE_CUDA_ARCHITECTURES
  cross          it is a cross build
  processor      its CMAKE_SYSTEM_PROCESSOR
  settled        CMake will no longer look at the environment
  problem        a phrase: why its generator can use no toolkit
]]
)

_cuda_arch_declare(
  toolchain
  [[
  command  the CUDA compiler with its arguments, or "" if there is none
  host     the host compiler that was named, or ""
  flags    those that decide which host compiler and headers are used
  rest     its other flags but the architectures, as a list
  passed   CMake has enabled CUDA with it in this build folder
  nvcc     for clang, the nvcc of its toolkit
  problem  a phrase: why it cannot even be asked
]]
)

_cuda_arch_declare(
  toolkit
  [[
  toolchain        what was asked, to get the answers below
  command          how it is called
  kind             nvcc or clang
  title            nvcc 13.0.88
  version          the toolkit's: 13.0.88
  release          13.0
  targets          what it compiles for
  default_target   what it builds when given no target
  root             its folder
  includes         where it looks for headers
  library_folders  where it looks for libraries
  unnamed_folder   the one of those that nvcc should look in, and does not
  host             the host compiler that it really calls
  host_title       GCC 12
  cpu              what that builds for: x86 or arm
  glibc            the version of the C library's headers
  libc_clash       a function that those and the toolkit declare differently
  header           the cuda_runtime_api.h that it really reads
  header_release   that header's release
  ptxas            the assembler that it really runs
  ptxas_release    that assembler's release
  cudart_file      the runtime library that it links
  problem          a phrase: why it is no CUDA compiler
  host_problem     the compiler's own words on why it cannot even preprocess
  newest_msvc      the highest _MSC_VER that its header takes, if it refused this one
  asked_host       the compiler whose version nvcc goes by, if that is not the one that it calls
  host_variable    the environment variable whose -ccbin overrides any other host compiler
  link_target      the real nvcc, if the command is a link by which it misses its own folders
  stray_wheels     "<name> <version>" of each of NVIDIA's wheels in it that is of another release
  pip              a phrase: the command that installs wheels there; "" for pip's --target
  in_doubt         something about it calls for a trial
  trial            how it did with a real kernel; "" if it was not tried
  cxx              the C++ compiler that a project must change to, to link with its code
]]
)

_cuda_arch_declare(
  trial
  [[
  failed   kernel; or cxx, if only the project's C++ code does not link with it; or ""
  error    the first real error
  log      the file with all of them
  cxx      the project's C++ compiler, or ""
  problem  a phrase, if the machine is at fault and not the toolchain
]]
)

_cuda_arch_declare(
  library
  [[
  name            a row of data/libraries.cmake
  header          what code is compiled against
  header_version  that header's version
  link_file       what it links to
  soname          the name by which a program needs it
  load            what to ask the loader for
  expected        the file that the loader should then take
  file            what really loads
  version         that file's version
  entry           the entry of the library search path that holds it
  is_foreign      that entry put another file before the one that was linked
  error           the loader's message, if it does not load
  built_for       its CUDA release, where it tells
]]
)

_cuda_arch_declare(
  requirement
  [[
  name     a library that is required
  minimum  its lowest version, or ""
]]
)
