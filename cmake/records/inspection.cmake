# What the inspector is asked, and the lines of its answer (probe/inspect/answer.hpp). A list within
# those has spaces between its items, and is_ and has_ fields hold 0 or 1.

_cuda_arch_declare(
  inspection
  [[
  paths       words: the files, folders and archives to read
  gpus        the GPUs to judge for. The answer names each by its position here
  expected    those of them that --expect named
  system      linux or windows, for drivers' numbers
  allowed     words: patterns of kernels whose gaps are excused
  wants       any of gaps, kernels, sizes, needs, json, progress, follow and gate
  max_size    the most bytes of device code that a subject may have
  subjects    from here on, the answer: an inspected_<topic> for each line of that topic
  coverages   one for each subject with device code, and each GPU
  gaps        one for each of those and each cause
  parts       the largest few of each gap
  images      for named files, or with sizes for all
  sources     with sizes, the largest
  problems    files that could not be read
  unread      how many such files there are, if not all are listed
  lacking     the names of the libraries that the inspector itself could not load
  missing     named files whose libraries are nowhere
  libraries   with needs, each of NVIDIA's libraries that was found
  needs       with needs, each of them that a file needs
  text        a word: with json, the members for the report; else, with kernels, their listing
  failure     why there is no answer
  findings    what all that means
]]
)

_cuda_arch_declare(
  inspected_subject
  [[
  id                its position
  kind              python, conda or debian for a package; file or files for named ones; library
                    for one that those need; rest for what no package owns in a folder or archive
  name              a package's
  version           a package's
  path              the file, folder or archive; "" for an installed package, and for many files
  needed_by         the named file that it was followed from
  files             how many it has that matter
  containers        how many of them have kernels
  toolkit           the newest release that its code shows
  bytes             its device code, as shipped
  largest_file      the most of that which one file has
  duplicate_bytes   with sizes, what further copies of a container take
  is_nvidias        all its files are libraries of NVIDIA's
  is_large          one of them is near the size at which linking fails
  has_unread_files  some could not be read
]]
)

_cuda_arch_declare(
  inspected_coverage
  [[
  subject    an id
  gpu        a position
  verdict    runs, partial, fails or unknown
  is_mostly_lost  most of its code has no image for the GPU
  served_by  sass, ptx (some containers need it), partial, nothing or unknown
  sass       how many containers load as machine code
  ptx        how many as PTX
  nothing    how many do not load
  unknown    how many cannot be judged
  by_design  of those that do not load, how many the file shows to be for other GPUs
  allowed    and how many --allow excuses
]]
)

_cuda_arch_declare(
  inspected_gap
  [[
  key          joins it to its parts
  subject      an id
  gpu          a position
  cause        no-image, specific (files with only `a` or `f` code), ptx-too-new, packing,
               runtime-too-new, empty-kernel, unknown, private (a form of NVIDIA's own), or
               other-build (the package has that file for another CUDA version too, which runs)
  count        how many containers
  parts        of how many kinds
  is_nvidias   they are in libraries of NVIDIA's that support this GPU
  images       all that they hold
  ptx_version  the newest
  toolkit      the newest
  packing      all that they use
  kernels      a few names
]]
)

_cuda_arch_declare(
  inspected_part
  [[
  key            its gap's
  count          how many like containers
  images         what each holds
  source         the first one's member of a static library
  file           without its folder
]]
)

_cuda_arch_declare(
  inspected_image
  [[
  subject         an id
  image           such as 90-real; also 90-lto, 90-tile or unknown
  count           as cuobjdump counts
  bytes           as shipped
  unchosen_bytes  in containers where every GPU prefers another image
]]
)

_cuda_arch_declare(
  inspected_source
  [[
  subject  an id
  name     its member of a static library, or its first kernel
  file     without its folder
  bytes    of one copy
  copies   how many containers have these bytes
]]
)

_cuda_arch_declare(
  inspected_problem
  [[
  file          as the user would name it
  problem       words that follow that name
  kind          damaged, past-limit or not-understood
  is_installed  it belongs to an installed package
]]
)

_cuda_arch_declare(
  inspected_missing
  [[
  file        a named program or library
  is_program  nothing can have loaded its libraries beforehand
  cuda        the names of NVIDIA's libraries that it needs and that are nowhere
  others      the same for other libraries
]]
)

_cuda_arch_declare(
  inspected_library
  [[
  soname   of one of NVIDIA's libraries
  file     without links
  package  the name of the package that installed it
  version  that package's
]]
)

_cuda_arch_declare(
  inspected_need
  [[
  file     a program or library, without links
  package  the name of the package that installed it
  name     the soname of a library of NVIDIA's that it needs
  found    the file that the loader would take, without links; "" if there is none
  route    preload, rpath, environment (LD_LIBRARY_PATH), runpath or system; beside on Windows
  folder   the entry of that route which led to it
]]
)

_cuda_arch_declare(
  inspected_note
  [[
  count    of the files that could not be read
  library  that the inspector lacks
]]
)
