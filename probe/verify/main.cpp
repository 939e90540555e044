// The verifier: reads what a build made, and reports the device code that a GPU would not load. It
// is compiled in each project's first build, so it includes probe/binary and nothing heavier.
//
//   verify JOB
//
// JOB has the `gpu` and `search` lines of binary/job.hpp, and `file` lines: objects first, then
// static libraries, then linked files. Each has a path, an owner (a target's name), gpus (the ids
// that its code must serve, separated by spaces) and a role:
//
//   built     made by this build, or an imported static library
//   foreign   somebody else's shared library. `a` or `f` code is no gap where the rest of it loads,
//             and neither is anything in one of NVIDIA's libraries.
//   toolkit   a static library of the toolkit. What a linked file has from it is no gap.
//   origin    a library that may have been linked in. It gives such code its owner and gpus.
//
// The last two are opened only when a linked file has a gap that no earlier file had. A container
// that was seen before is neither counted nor judged again. The shared libraries that a linked
// file needs are followed, as `foreign` unless they are listed; NVIDIA's are not. A file that does
// not exist or is of another format is passed over. Sources without kernels are left out.
//
// The answer is on standard error, and the exit status is 0 unless the job cannot be read:
//
//   group       like containers: owner, role, images, ptx_version, packing, toolkit, count, and the
//               source and file of the first. The source is empty if only a linked file had it.
//   gap         the same, with gpu, cause, total (the containers of that file) and kernels (a few
//               mangled names). The cause is no-image, ptx-too-new, packing, runtime-too-new,
//               empty-kernel, or unknown where the container cannot be judged.
//   unreadable  owner, role, file, problem (worded to follow the file's name)
//   unjudged    the same, for a file whose device code cannot be found
//   lacking     library: zstd or lz4, without which some gap has the cause unknown, or empty
//               kernels could not be looked for
//   large       owner, role, file, bytes: its device code is near the 2 GB at which linking fails

#include "../common/record.hpp"
#include "verifier.hpp"

namespace {

void send(const cuda_arch::Entry& entry) {
  const std::string topic = entry.topic;
  cuda_arch::Record record(entry.topic);
  if (topic == "lacking") {
    record.text("library", entry.detail.c_str()).send();
    return;
  }
  record.text("owner", entry.owner.c_str()).text("role", entry.role.c_str());
  if (topic == "gap") {
    record.text("gpu", entry.gpu.c_str()).text("cause", entry.cause.c_str());
    record.number("total", static_cast<long long>(entry.total));
    record.text("kernels", entry.detail.c_str());
  }
  if (topic == "gap" || topic == "group") {
    record.text("images", entry.images.c_str()).text("ptx_version", entry.ptx_version.c_str());
    record.text("packing", entry.packing.c_str()).text("toolkit", entry.toolkit.c_str());
    record.number("count", static_cast<long long>(entry.count));
    record.text("source", entry.source.c_str());
  } else if (topic == "large") {
    record.number("bytes", static_cast<long long>(entry.total));
  } else {
    record.text("problem", entry.detail.c_str());
  }
  record.text("file", entry.file.c_str()).send();
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::fputs("usage: verify JOB\n", stderr);
    return 2;
  }
  try {
    const cuda_arch::Job job(cuda_arch::read_whole_file(argv[1]));
    const cuda_arch::Verifier verifier(job);
    for (const cuda_arch::Entry& entry : verifier.ledger.entries) {
      send(entry);
    }
  } catch (const cuda_arch::Unreadable& problem) {
    std::fprintf(stderr, "%s %s\n", argv[1], problem.reason.c_str());
    return 1;
  }
  return 0;
}
