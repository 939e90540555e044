# What the programs under probe/machine answer, and what surrounds their answers.

_cuda_arch_declare(
  failure
  [[
  problem  a phrase: why a program could not be built, or did not finish
  log      the file with its whole output, or ""
]]
)

_cuda_arch_declare(
  answer
  [[
  status       what starting NVML or CUDA gave; "" if its library did not load
  error        the loader's message in that case
  file         the library that was loaded
  version      NVML's: the driver's version. CUDA's: its CUDA version, packed
  environment  a digest of the CUDA_* variables, which may change what CUDA answers
  done         the job ran to its end
  items        the GPUs or libraries that it saw
  failure      why it did not finish
]]
)

_cuda_arch_declare(
  device
  [[
  status      0 if it answered
  index       CUDA's number for it
  name        its product name
  capability  86
  uuid        GPU-...
  mode        its compute mode: 0 is the default
  mig         1 in MIG mode
  memory      in bytes
  attributes  those that were asked for, as <number>:<value>, with a space before each
]]
)

_cuda_arch_declare(
  loaded
  [[
  name       a row of data/libraries.cmake
  file       what the loader took
  error      the loader's message, if it took nothing
  major      of its version, where it tells the parts
  minor      likewise
  patch      likewise
  packed     its version, where it tells one number
  built_for  its CUDA version, packed
]]
)

_cuda_arch_declare(
  observation
  [[
  nvml            NVML's answer
  cuda            the driver's answer
  real_file       the driver's library, after links
  entry           the entry of the library search path that holds it
  path            LD_LIBRARY_PATH, as a list
  better_folder   the platform's own folder, if the driver works only when that comes first. The
                  answers are then those from there
  passed_over     the library that the loader takes in that case, or ""
  nvml_file       NVML's library, if it does not match the kernel's module
  nvml_entry      the entry of the library search path that holds that
  kernel_version  that of the kernel's module
  platform        those of wsl, jetson and container that apply
  scheduler       the submit command, outside any job
  restricted      CUDA_VISIBLE_DEVICES is set
  visible         its value
]]
)
