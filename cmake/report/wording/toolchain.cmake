# Toolkits and host compilers that cannot work, and those that can.

_cuda_arch_wording(cuda-compiler "{toolkit} ({command|spaces})")
_cuda_arch_wording(host-compiler "The host compiler<< {title}>><< ({path})>>")
_cuda_arch_wording(older-than "older than {release}")
_cuda_arch_wording(newer-than "newer than {release}")
_cuda_arch_wording(or-newer "{release} or newer")
_cuda_arch_wording(
  install-toolkit
  "install CUDA {release} (https://developer.nvidia.com/cuda-toolkit-archive), and {set}"
)

_cuda_arch_wording(
  no-compiler "No CUDA toolkit was found: nvcc is not on PATH, nor in a usual place."
)
_cuda_arch_wording(compiler-absent "The CUDA compiler {command} does not exist.")
_cuda_arch_wording(compiler-is-folder "The CUDA compiler {command} is a folder, not nvcc itself.")
_cuda_arch_wording(
  compiler-unknown "The CUDA compiler {command|spaces} is neither nvcc nor clang: {reason}."
)
_cuda_arch_wording(
  compiler-lists-no-targets "The CUDA compiler {command|spaces} lists no architectures in its --help."
)
_cuda_arch_wording(
  clang-needs-toolkit "The CUDA compiler {command|spaces} needs a CUDA toolkit, and none was found."
)
_cuda_arch_wording(
  install-any-toolkit "install one (https://developer.nvidia.com/cuda-downloads, or: conda install "
  "-c conda-forge cuda-toolkit). The driver alone has no compiler"
)
_cuda_arch_wording(name-toolkit "to name one that is installed, {set}")
_cuda_arch_wording(
  no-studio-toolset "Visual Studio ({folder}) lacks the CUDA toolset that its generator needs."
)
_cuda_arch_wording(
  install-studio-toolset "run the toolkit's installer again with Visual Studio Integration on; or "
  "configure with -T \"cuda=%CUDA_PATH%\", or with -G Ninja from a developer prompt"
)

_cuda_arch_wording(mixed-parts "{compiler} would use parts of another toolkit:\n{parts|lines}")
_cuda_arch_wording(foreign-header "headers of CUDA {release}: {file}")
_cuda_arch_wording(foreign-wheels "wheels of another release: {wheels|commas}")
_cuda_arch_wording(pin-wheels "run:\n  {pip} {wheels|spaces}")
_cuda_arch_wording(
  pin-wheels-afresh "repeat your pip install with an empty --target folder, and add\n  {wheels|spaces}"
)
_cuda_arch_wording(foreign-ptxas "ptxas of CUDA {release}: {file}")
_cuda_arch_wording(foreign-runtime "the runtime library of CUDA {release}: {file}")
_cuda_arch_wording(
  links-other-runtime "{toolkit} compiles, but a -L in LDFLAGS or CMAKE_EXE_LINKER_FLAGS has "
  "programs link\n{runtime}"
)
_cuda_arch_wording(
  mend-link-flags "unset LDFLAGS, or take that folder out of the flags, and configure a new build folder"
)
_cuda_arch_wording(
  links-other-library "{toolkit} compiles, but find_package(CUDAToolkit) has taken CUDA::{name} from "
  "another toolkit:\n{file}, which is beside\n{runtime}"
)
_cuda_arch_wording(
  install-own-library "install that library for CUDA {release}, take the other toolkit off "
  "CMAKE_PREFIX_PATH, and configure a new build folder"
)
_cuda_arch_wording(
  remove-other-toolkit
  "take the other toolkit off PATH, CPATH and the -I flags, or install all parts in one version"
)
_cuda_arch_wording(
  host-for-other-cpu "{host} builds for {builds}, but this cross build is for {wanted}. nvcc does "
  "not follow CMAKE_CXX_COMPILER."
)
_cuda_arch_wording(name-cross-compiler "name the cross compiler: {set}")
_cuda_arch_wording(no-runtime-headers "{compiler} has no runtime headers for this CPU: {error}")
_cuda_arch_wording(
  install-runtime-headers
  "install the toolkit's cudart development package (for a cross build, the target's)"
)
_cuda_arch_wording(
  host-unsupported "{host} is not supported by {compiler}.\n{header} says: {limit}"
)
_cuda_arch_wording(
  msvc-too-new "{host} is too new for {compiler}, which takes MSVC {newest} at most. The years in "
  "nvcc's own message mislead: one Visual Studio's updates bring newer compilers."
)
_cuda_arch_wording(
  install-msvc-toolset "add the MSVC {toolset} build tools in the Visual Studio Installer. Then "
  "configure a new build folder with -T version={toolset}, or for Ninja, first run "
  "vcvars64.bat -vcvars_ver={toolset}"
)
_cuda_arch_wording(
  host-fails "{host} does not work with {compiler}<<, which supports up to {limit}>>."
  "<<\nnvcc takes it for {asked}, which comes first on PATH, as when a conda environment is not "
  "activated.>>\n{error}<<\nLog: {log}>>"
)
_cuda_arch_wording(clang-fails "{compiler} cannot compile a kernel.\n{error}<<\nLog: {log}>>")
_cuda_arch_wording(install-newer-clang "install a newer clang, or take nvcc, and {set}")
_cuda_arch_wording(
  install-supported-host
  "install a C++ compiler that this toolkit supports<< ({limit} or older)>>, and {set}"
)
_cuda_arch_wording(
  host-unlike-cxx "{host} has other libraries than the C++ compiler {cxx|spaces}, so a program with "
  "both C++ and CUDA files may not link.\n{error}"
)
_cuda_arch_wording(use-one-compiler "use one compiler that the toolkit supports for both")
_cuda_arch_wording(first-error "{error}\nLog: {log}")
_cuda_arch_wording(
  kernel-not-built "{compiler} cannot compile and link a kernel<<: {problem}>>.\n{error}"
)
_cuda_arch_wording(
  mend-toolchain "if that error names a flag or a file of yours, mend that; else reinstall the toolkit"
)
_cuda_arch_wording(
  compiler-is-link "{compiler} is a symbolic link. nvcc looks for its headers and tools beside the "
  "link, and so misses its own."
)
_cuda_arch_wording(no-temporary-files "{compiler} cannot write its temporary files.\n{error}")
_cuda_arch_wording(
  mend-temporary-folder "unset TMPDIR, or have it name a folder that exists and can be written"
)
_cuda_arch_wording(
  drop-host-variable "unset {variable}, or take -ccbin out of it: that overrides every other choice"
)
_cuda_arch_wording(
  install-binutils "put the assembler and linker (as and ld) on PATH; their package is binutils"
)
_cuda_arch_wording(
  install-static-runtime "install the toolkit's static runtime (in conda, cuda-cudart-static)"
)
_cuda_arch_wording(
  libc-conflict "glibc {glibc} and the headers of {compiler} declare {function}() differently, so "
  "every compile fails with \"exception specification is incompatible\". Another of the system's "
  "compilers will not help."
)
_cuda_arch_wording(use-older-glibc "build in a Docker container with an older glibc")

_cuda_arch_wording(no-nvcc-on-path "there is no nvcc on PATH")
_cuda_arch_wording(
  use-other-toolchain "{toolkit}<< with {host}>> is here<<{tried|when} and works>>: <<unset {unset|spaces}, and >>{set}"
)

_cuda_arch_wording(
  cxx11-fails "{targets} asks for C++11, in which {toolkit} cannot read the headers of {host}."
  "\n{error}"
)
_cuda_arch_wording(
  thrust-needs-17 "{targets} asks for a standard below C++17. If it uses Thrust, CUB or libcu++, "
  "it will not compile: those of {toolkit} need C++17."
)
_cuda_arch_wording(
  raise-standard "set CMAKE_CUDA_STANDARD, or the target's CUDA_STANDARD, to {standard}"
)
_cuda_arch_wording(
  thrust-not-on-path "The C++ files of {targets} cannot include Thrust, CUB or libcu++, should they "
  "use them. {toolkit} keeps those in {folder}, which this CMake does not add."
)
_cuda_arch_wording(
  add-thrust-folder "only if they do, add target_include_directories(<target> PRIVATE \"{folder}\")"
)
_cuda_arch_wording(
  link-by-hand
  "This nvcc does not look in its own library folder. Outside CMake, add -L{folder|shell} to link."
)
