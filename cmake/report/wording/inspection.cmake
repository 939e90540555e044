# What `cuda-arch inspect` finds in files and packages.

_cuda_arch_wording(package "{name}<< {version}>>")
_cuda_arch_wording(path "{path}<< (needed by {needed_by})>>")
_cuda_arch_wording(many-files "The set of {count} files")
_cuda_arch_wording(
  containers-in "{count} container(s)<< built for \"{architectures}\">><<{tile|when} of Tile IR>>"
  "<< in {file}>><< (such as {example})>>"
)

_cuda_arch_wording(
  gap-no-image "{subject} <<{partial|when}in part >>has nothing that runs on {gpus}: {parts}."
  "<<\nAmong their kernels: {kernels}>>"
)
_cuda_arch_wording(
  gap-in-package-warning "{subject} lacks code for {gpus} in only {count} of its {total} containers: {parts}."
  "<<\nAmong their kernels: {kernels}>>"
)
_cuda_arch_wording(
  gap-in-package-error "{subject} does not run on {gpus}. Of its {total} containers, {count} have "
  "nothing that loads there: {parts}.<<\nAmong their kernels: {kernels}>>"
)
_cuda_arch_wording(
  gap-specific "{subject} has code that is for {targets|dotted} alone, and not for {gpus}: {parts}."
)
_cuda_arch_wording(
  gap-ptx-too-new "{subject} <<{partial|when}in part >>has only PTX that is newer than the driver "
  "of {gpus}: {parts}.\nThat is PTX {ptx}<<, from CUDA {needed}>>, and the driver supports CUDA "
  "{supported}. Those kernels would stop with error 222.<<\nAmong them: {kernels}>>"
)
_cuda_arch_wording(
  gap-packing "{subject} has code that is packed with {packing|and}, which the driver of {gpus} cannot "
  "read: {parts}."
)
_cuda_arch_wording(
  gap-runtime-too-new "{subject} was built with <<CUDA {needed}, >>a toolkit too new for the driver "
  "of {gpus}, which supports CUDA {supported}. It would stop with error 35."
)
_cuda_arch_wording(
  gap-empty-kernel "On {gpus}, kernels of {subject} would launch and do nothing, or trap: "
  "{kernels}.\nThey come from code for an older GPU, without the body that they have for a newer "
  "one: {parts}."
)
_cuda_arch_wording(
  gap-unknown "Whether {subject} runs on {gpus} cannot be told. It has device code of a kind that "
  "cannot be judged: {parts}."
)
_cuda_arch_wording(
  gap-private "{subject} keeps kernels in a private form of NVIDIA's, which cannot be judged: {parts}."
)
_cuda_arch_wording(
  gap-other-build "{subject} ships a library once for each of several CUDA versions. At least one "
  "of them runs on {gpus}, but not all: {parts}."
)

_cuda_arch_wording(
  rebuild-for-gpus "rebuild that code with {capabilities|commas} among its architectures"
  "<<, which takes CUDA {first} or newer>><<, which takes CUDA {last} or older>>"
)
_cuda_arch_wording(
  rebuild-with-ptx "rebuild that code with plain PTX for its newest architecture, as in 120-virtual"
)
_cuda_arch_wording(
  rebuild-with-bodies "rebuild that code with {capabilities|commas} among its architectures, or with "
  "PTX for the newest of them"
)
_cuda_arch_wording(rebuild-for-driver "rebuild it with CUDA {supported}")
_cuda_arch_wording(
  install-for-gpus "<<{only_if|when}if a run stops with \"no kernel image\", >>install a build"
  "<< of {name}>><< for CUDA {first} or newer>> that has {capabilities|dotted}"
)
_cuda_arch_wording(
  install-older-build "<<{only_if|when}if a run stops with \"no kernel image\", >>install a build"
  "<< of {name}>> that still has {capabilities|dotted}: one for an older CUDA, or an earlier version"
  "<<. CUDA {last} was the last that could target it>>"
)
_cuda_arch_wording(
  install-with-bodies "if you rely on those kernels, install a build<< of {name}>> that has "
  "{capabilities|dotted}"
)
_cuda_arch_wording(
  install-for-driver "install a build<< of {name}>> for CUDA {supported} or older"
)
_cuda_arch_wording(
  driver-for-gap "upgrade the driver<< to {version} or newer>><<, for CUDA {cuda}>>"
)
_cuda_arch_wording(
  about-specific "on other GPUs, use an implementation that does without that code. It uses "
  "instructions that they lack, so no other build of it would run there"
)
_cuda_arch_wording(
  about-unknown "try it on that GPU; machine code for {capabilities|dotted} could be judged"
)
_cuda_arch_wording(
  about-other-build "if it fails to start, have it load another of them; such a package usually "
  "chooses by the CUDA runtime that it finds"
)
_cuda_arch_wording(about-private "look up the supported GPUs in that library's release notes")

_cuda_arch_wording(inspect-the-objects "inspect the objects that it was made of")
_cuda_arch_wording(inspect-in-parts "if you trust it, unpack it and inspect its parts")
_cuda_arch_wording(many-unread "In all, {count} files could not be read.")
_cuda_arch_wording(no-device-code "{subject} has no device code at all, so nothing for {gpus}.")
_cuda_arch_wording(
  build-with-cuda "check that its build found a CUDA compiler, and packaged the library with the kernels"
)
_cuda_arch_wording(
  no-kernels-given "There are no kernels in what was given.<< They may be in {absent|commas}, which this "
  "machine's loader does not find.>>"
)
_cuda_arch_wording(inspect-the-library "inspect the library that holds the kernels")
_cuda_arch_wording(
  needed-library-missing "{file} needs {names}, which this machine's loader does not find."
)
_cuda_arch_wording(
  install-needed-library "install that version of the library, or add its folder to the library path"
)
_cuda_arch_wording(
  past-budget "{subject} has {bytes} bytes of device code<<{largest|when} in its largest>>, "
  "and --max-size allows {budget}."
)
_cuda_arch_wording(
  near-link-limit "{subject} has nearly 2 GB of device code in one file, where linking fails."
)
_cuda_arch_wording(
  shrink-device-code "see where the bytes go with cuda-arch inspect --sizes; then build for fewer "
  "architectures, compress with CUDA_ARCH_DETECT_COMPRESS, or split the library"
)

_cuda_arch_wording(lacks-libarchive "Archives cannot be opened, since this machine has no libarchive.")
_cuda_arch_wording(lacks-zstd "Some compressed code cannot be opened, since this machine has no zstd.")
_cuda_arch_wording(lacks-lz4 "Some compressed code cannot be opened, since this machine has no LZ4.")
_cuda_arch_wording(
  install-libarchive "install the package libarchive13 (libarchive on Fedora)"
)
_cuda_arch_wording(install-zstd "install the package libzstd1 (libzstd on Fedora)")
_cuda_arch_wording(install-lz4 "install the package liblz4-1 (lz4-libs on Fedora)")

_cuda_arch_wording(bad-size "--max-size cannot be \"{text}\".")
_cuda_arch_wording(give-size "give a number of bytes, or one such as 500K, 250MB or 1.5G")
_cuda_arch_wording(nothing-expected "--expect \"{text}\" names no GPU.")
_cuda_arch_wording(
  name-expected-gpus "name the GPUs that the release is for, as in --expect \"80;90\" or portable"
)
