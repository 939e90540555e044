// The test launcher: gives a test the GPUs that CTest allocated, or skips it.
//
//   launch <GPUs needed> run <command>...
//   launch <GPUs needed> compare <tolerance> <optimised> <with -G> <argument>...

#include "../common/process.hpp"
#include "compare.hpp"

namespace {

using cuda_arch::Command;
using cuda_arch::environment;

constexpr int skipped = 77;

// CTest numbers the GPUs that the caller can see; the test must get the caller's names for them.
std::string callers_name_for(const std::string& id) {
  std::istringstream visible(environment("CUDA_VISIBLE_DEVICES"));
  std::string name;
  for (int place = 0; std::getline(visible, name, ','); ++place) {
    if (std::to_string(place) == id) {
      return name.substr(std::min(name.size(), name.find_first_not_of(' ')));
    }
  }
  return id;
}

// Each resource group is one GPU: CTEST_RESOURCE_GROUP_0_GPUS is "id:2,slots:100".
Command allocated_gpus() {
  Command names;
  for (int group = 0;; ++group) {
    const std::string slot = environment("CTEST_RESOURCE_GROUP_" + std::to_string(group) + "_GPUS");
    if (slot.rfind("id:", 0) != 0) {
      return names;
    }
    names.push_back(callers_name_for(slot.substr(3, slot.find(',') - 3)));
  }
}

// Where the project has CTest's resources for itself, tests take turns, each with the first GPUs.
Command first_gpus(long needed) {
  Command names;
  if (needed <= std::strtol(environment("CUDA_ARCH_UNALLOCATED_GPUS").c_str(), nullptr, 10)) {
    for (long id = 0; id < needed; ++id) {
      names.push_back(callers_name_for(std::to_string(id)));
    }
  }
  return names;
}

int compare(const Command& words) {
  const double tolerance = std::strtod(words[0].c_str(), nullptr);
  std::string outputs[2];
  int statuses[2] = {};
  for (int build = 0; build < 2; ++build) {
    Command command(words.begin() + 2, words.end());
    command[0] = words[1 + build];
    statuses[build] = cuda_arch::capture(command, outputs[build]);
  }
  const int differences = cuda_arch::count_differences(outputs[0], outputs[1], tolerance);
  std::printf("%d line(s) differ beyond %g. Exit status: %d optimised, %d with -G.\n", differences,
              tolerance, statuses[0], statuses[1]);
  if (differences > 0 || statuses[0] != statuses[1]) {
    std::puts(
        "That usually means a race or an uninitialised read: try SANITIZE racecheck initcheck.");
  }
  return differences == 0 && statuses[0] == 0 && statuses[1] == 0 ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
  const Command words(argv, argv + argc);
  const bool compares = argc > 5 && words[2] == "compare";
  if (!compares && (argc < 4 || words[2] != "run")) {
    std::fputs("usage: launch GPUS run|compare ...\n", stderr);
    return 2;
  }

  Command gpus = allocated_gpus();
  if (gpus.empty()) {
    gpus = first_gpus(std::strtol(words[1].c_str(), nullptr, 10));
  }
  if (std::to_string(gpus.size()) != words[1]) {
    std::printf("This test needs %s GPU(s), and fewer are visible. cuda-arch doctor says why.\n",
                words[1].c_str());
    return skipped;
  }
  std::string visible;
  for (const std::string& name : gpus) {
    visible += (visible.empty() ? "" : ",") + name;
  }
  cuda_arch::set_environment("CUDA_VISIBLE_DEVICES", visible);

  const Command rest(words.begin() + 3, words.end());
  return compares ? compare(rest) : cuda_arch::hand_over(rest);
}
