# What the verifier and the inspector are told, and what the verifier answers (probe/verify/main.cpp).
# A list within these has spaces between its items.

_cuda_arch_declare(
  load_rules
  [[
  id           names the GPU in the job and in the answer
  loads        the images that load, most preferred first
  ptx          the newest PTX version that the driver compiles; here and below, "" is no limit
  unreadable   the packings that it cannot read
  runtime      the newest toolkit whose programs start; 12 stands for every 12.x
  runtime_ptx  the PTX version that this toolkit writes
]]
)

_cuda_arch_declare(
  job_file
  [[
  path   of a file for the verifier
  owner  a target's name
  role   built, foreign, toolkit or origin
  gpus   the ids of those that its code must serve
]]
)

_cuda_arch_declare(
  job_answer
  [[
  lines    what a program sent, for _cuda_arch_records_in()
  text     its standard output, as a word
  failure  why there is no answer
]]
)

_cuda_arch_declare(
  verified
  [[
  owner        of these like containers, which are a group or a gap
  role         built, foreign or toolkit
  images       what each of them holds
  ptx_version  of their PTX
  packing      those of lz4, zstd and concat that they use
  toolkit      the release that made them, if that shows
  count        how many there are
  source       the first one's object; "" if only a linked file had it
  file         where that was found
  gpu          for a gap, the id of the GPU that is not served
  cause        no-image, ptx-too-new, packing, runtime-too-new, empty-kernel or unknown
  total        how many containers that file has
  kernels      a few of theirs, mangled
]]
)
