# What is asked for, and what is made of it.

_cuda_arch_declare(
  request
  [[
  keywords    auto, native, portable, a generation, off and so on, sorted
  images      the device code that is named outright
  source      the variable or argument that it came from
  is_default  it is the project's default, and so may be fitted to the toolkit
  is_users    the user made it, and not the project
  hidden      the images of the user's CMAKE_CUDA_ARCHITECTURES, where the project's own hides that
  findings    bad-request, for each entry that cannot be read
]]
)

_cuda_arch_declare(
  plan
  [[
  architectures  the concrete list, or OFF
  origin         detected, kept, fallback or requested
  keywords       the request's; `auto` has become `portable` if there is no GPU to build for
  listed         the images that the request names outright
  detected       the capabilities that `auto` and `native` stand for
  minimum        the project's lowest capability
  cpu            what is built for: x86 or arm
  basis          what `auto` was planned for: capabilities, or portable
  seen           the capabilities that this basis has served, over all configures
  served         the kinds of GPU on which the code loads
  findings       about the request and the GPUs
]]
)

_cuda_arch_declare(
  outcome
  [[
  machine    what is built for
  toolkit    what builds it
  request    what was asked for
  plan       "" if there is no toolkit to plan with
  libraries  those that were looked for
  switched   a phrase: why the toolchain is not the one that was given
  findings   all of them, as the user's IGNORE and STRICT leave them
]]
)
