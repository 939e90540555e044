// The cores and the memory that this process may use. `root` is "" but in tests.
#pragma once

#include <sched.h>

#include <cctype>
#include <cmath>

#include "text.hpp"

namespace cuda_arch {

/// The bytes in "8G", "1.5 GiB" or "512mb"; 0 for anything else. A bare number could mean anything.
inline double parse_size(const std::string& text) {
  std::string plain;
  for (const char letter : text) {
    if (letter != ' ') {
      plain += static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    }
  }
  const std::size_t unit = plain.find_first_not_of("0123456789.");
  if (unit == std::string::npos || !is_one_of(plain.substr(unit + 1), {"", "B", "I", "IB"})) {
    return 0;
  }
  const std::size_t power = std::string("KMGT").find(plain[unit]);
  char* end = nullptr;
  const double number = std::strtod(plain.c_str(), &end);
  if (power == std::string::npos || end != &plain[unit]) {
    return 0;
  }
  return number * std::pow(1024.0, static_cast<double>(power + 1));
}

/// The folders of this process's cgroup and its parents, in both versions' trees. In a container,
/// only the top one may exist.
inline std::vector<std::string> cgroup_folders(const std::string& root,
                                               const std::string& controller) {
  std::vector<std::string> folders;
  for (const std::string& line : split(read_text(root + "/proc/self/cgroup"), "\n")) {
    const std::size_t first = line.find(':');
    const std::size_t second = line.find(':', first + 1);
    const std::string names = "," + line.substr(first + 1, second - first - 1) + ",";
    if (names != ",," && names.find("," + controller + ",") == std::string::npos) {
      continue;
    }
    std::string folder = root + "/sys/fs/cgroup/" + (names == ",," ? "" : controller + "/");
    folders.push_back(folder);
    for (const std::string& name : split(line.substr(second + 1), "/")) {
      folders.push_back(folder += name + "/");
    }
  }
  return folders;
}

inline double number_in(const std::string& path, double fallback) {
  return number_after(read_text(path), "", fallback);
}

inline int usable_cores(const std::string& root) {
  cpu_set_t allowed;
  double cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1024;
  for (const std::string& folder : cgroup_folders(root, "cpu")) {
    const std::vector<std::string> quota =
        split(read_text(folder + "cpu.max") + read_text(folder + "cpu.cfs_quota_us") +
                  read_text(folder + "cpu.cfs_period_us"),
              " \n");
    if (quota.size() == 2 && number_after(quota[0], "", -1) > 0) {
      cores = std::min(cores, number_after(quota[0], "", 1) / number_after(quota[1], "", 1));
    }
  }
  return static_cast<int>(std::ceil(cores));
}

/// Reads what is free now: the least that the machine and any of the cgroups has left.
class FreeMemory {
public:
  explicit FreeMemory(const std::string& root) : meminfo_(root + "/proc/meminfo") {
    constexpr double none = 1e18;
    for (const std::string& folder : cgroup_folders(root, "memory")) {
      const double limit =
          std::min({number_in(folder + "memory.max", none), number_in(folder + "memory.high", none),
                    number_in(folder + "memory.limit_in_bytes", none)});
      if (limit < none) {
        groups_.push_back({folder, limit});
      }
    }
  }

  /// Negative if the system does not say.
  double bytes() const {
    double least = number_after(read_text(meminfo_), "MemAvailable:", -1) * 1024;
    for (const auto& [folder, limit] : groups_) {
      const double charged =
          number_in(folder + "memory.current", 0) + number_in(folder + "memory.usage_in_bytes", 0);
      // Cached files are charged too, but are dropped when memory is needed.
      const std::string statistics = read_text(folder + "memory.stat");
      double cached = 0;
      for (const std::string key : {"inactive_file ", "active_file "}) {
        cached += number_after(statistics, "total_" + key, number_after(statistics, key, 0));
      }
      least = std::min(least, std::max(0.0, limit - charged + cached));
    }
    return least;
  }

private:
  struct Group {
    std::string folder;
    double limit;
  };
  std::string meminfo_;
  std::vector<Group> groups_;
};

/// How many processes the kernel has killed for memory, in any cgroup.
inline double memory_kills() { return number_after(read_text("/proc/vmstat"), "oom_kill ", 0); }

}  // namespace cuda_arch
