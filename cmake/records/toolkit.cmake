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
  host_problem     the compiler's own words on why it cannot compile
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
