// The compile launcher: runs nvcc as wide as the cores allow, and only when its memory fits.
//
//   compile <store> [ccache|sccache] <nvcc> <argument>...
//
// Compiles with the same <store> share the files whose names start with it, and the limit in
// CUDA_ARCH_DETECT_MEMORY. Where this cannot work, as on anything but Linux, the plain command
// runs.

#include "../common/process.hpp"

#ifdef __linux__
#include "compile.hpp"

namespace cuda_arch {
namespace {

// With the flags that nvcc takes from the environment and from options files.
Job whole_job(const Command& command) {
  Command all = words_in(environment("NVCC_PREPEND_FLAGS"));
  const Command appended = words_in(environment("NVCC_APPEND_FLAGS"));
  all.insert(all.end(), command.begin(), command.end());
  all.insert(all.end(), appended.begin(), appended.end());
  return read_job(with_options_files(all));
}

// A project's own --threads becomes the most that it gets. The flag stays, and so fixes the width,
// where it is not on the command line, or where taking it away would change what ccache hashes.
Setup set_up(const std::string& store, const Command& command) {
  Setup setup;
  setup.job = whole_job(command);
  setup.cache = cache_in(command);
  const Command bare = setup.cache == Cache::ccache ? command : without_threads(command);
  setup.owns_width = whole_job(bare).threads < 0;
  setup.command = setup.owns_width ? bare : command;
  setup.store = store;
  return setup;
}

int launch(const std::string& store, const Command& command) {
  Setup setup = set_up(store, command);
  // A launcher behind another would wait for the room that the first one holds.
  constexpr const char* nested = "_CUDA_ARCH_DETECT_LAUNCHED";
  if (setup.job.source.empty() || !environment(nested).empty()) {
    return hand_over(command);
  }
  set_environment(nested, "1");
  const std::string memory = environment("CUDA_ARCH_DETECT_MEMORY");
  setup.memory = parse_size(memory);
  if (!memory.empty() && setup.memory <= 0) {
    std::fprintf(stderr,
                 "cuda-arch: CUDA_ARCH_DETECT_MEMORY is \"%s\", which is not a size. Fix: "
                 "give a number with its unit, such as 8G or 512M.\n",
                 memory.c_str());
    return 2;
  }
  const std::string scratch =
      setup.cache == Cache::ccache ? make_ccache_right(setup.command, setup.job) : "";

  const Signals signals;
  continue_in_child(signals);
  int status = 0;
  if (Compile compile(setup, signals); compile.can_work()) {
    status = compile.run();
  } else {
    signals.release();
    return hand_over(setup.cache == Cache::ccache ? setup.command : command);
  }
  unlink(scratch.c_str());
  end_as(status);
}

}  // namespace
}  // namespace cuda_arch
#endif

int main(int argc, char** argv) {
  if (argc < 3) {
    std::fputs("usage: compile STORE NVCC ARGUMENT...\n", stderr);
    return 2;
  }
  const cuda_arch::Command command(argv + 2, argv + argc);
#ifdef __linux__
  return cuda_arch::launch(argv[1], command);
#else
  return cuda_arch::hand_over(command);
#endif
}
