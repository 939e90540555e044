// A process and its descendants, as /proc shows them. They stay in the caller's process group, so
// that the terminal and the build tool reach them as they reach a plain compile.
#pragma once

#include <dirent.h>
#include <unistd.h>

#include <csignal>

#include "text.hpp"

namespace cuda_arch {

struct Process {
  int id = 0;
  int parent = 0;
  std::string name;
  double bytes = 0;  ///< Resident.
};

/// Its id is 0 if it has ended.
inline Process read_process(int id) {
  const std::string line = read_text("/proc/" + std::to_string(id) + "/stat");
  const std::size_t open = line.find('(');
  const std::size_t close = line.rfind(')');
  const std::vector<std::string> fields = split(line.substr(close + 1), " ");
  if (fields.size() < 22) {
    return {};
  }
  return {id, std::atoi(fields[1].c_str()), line.substr(open + 1, close - open - 1),
          number_after(fields[21], "", 0) * static_cast<double>(sysconf(_SC_PAGESIZE))};
}

struct Usage {
  double bytes = 0;
  double largest = 0;
  int steps = 0;                ///< The processes that wait for no child.
  bool at_device_code = false;  ///< From here on, nvcc gets no wider.
};

class Family {
public:
  explicit Family(int root) : root_(root) {}

  Usage usage() {
    Usage usage;
    const std::vector<Process> all = members();
    for (const Process& process : all) {
      usage.bytes += process.bytes;
      usage.largest = std::max(usage.largest, process.bytes);
      usage.at_device_code |= is_one_of(process.name, {"cicc", "ptxas"});
      const auto is_child = [&](const Process& other) { return other.parent == process.id; };
      usage.steps += std::none_of(all.begin(), all.end(), is_child) ? 1 : 0;
    }
    return usage;
  }

  /// nvcc does not pass signals on to its steps.
  void send(int signal) {
    for (const Process& process : members()) {
      kill(process.id, signal);
    }
  }

  /// Ends all of it without a word, and deletes the temporary files that nvcc would leave.
  void discard(const std::string& temporary_folder) {
    std::vector<Process> all = members();
    // Once all are stopped, none can start another.
    for (std::size_t stopped = 0; stopped != all.size(); all = members()) {
      stopped = all.size();
      send(SIGSTOP);
    }
    for (auto process = all.rbegin(); process != all.rend(); ++process) {
      kill(process->id, SIGKILL);
    }
    for (const std::string& name : names_in(temporary_folder)) {
      for (const Process& process : all) {
        char start[32];
        std::snprintf(start, sizeof start, "tmpxft_%08x_", process.id);
        if (starts_with(name, start)) {
          unlink(std::string(temporary_folder).append("/").append(name).c_str());
        }
      }
    }
  }

private:
  static std::vector<std::string> names_in(const std::string& path) {
    std::vector<std::string> names;
    if (DIR* const folder = opendir(path.c_str())) {
      while (const dirent* const entry = readdir(folder)) {
        names.emplace_back(entry->d_name);
      }
      closedir(folder);
    }
    return names;
  }

  /// Parents first. A stranger is read only once, so that a busy machine costs little.
  std::vector<Process> members() {
    std::vector<Process> unplaced;
    std::vector<int> strangers;
    for (const std::string& name : names_in("/proc")) {
      const int id = std::atoi(name.c_str());
      if (std::binary_search(strangers_.begin(), strangers_.end(), id)) {
        strangers.push_back(id);
      } else if (id > 0 && id != root_) {
        unplaced.push_back(read_process(id));
      }
    }
    std::vector<Process> family = {read_process(root_)};
    family[0].id = root_;
    for (std::size_t next = 0; next < family.size(); ++next) {
      for (Process& process : unplaced) {
        if (process.id != 0 && process.parent == family[next].id) {
          family.push_back(process);
          process.id = 0;
        }
      }
    }
    for (const Process& process : unplaced) {
      if (process.id != 0) {
        strangers.insert(std::lower_bound(strangers.begin(), strangers.end(), process.id),
                         process.id);
      }
    }
    strangers_ = strangers;
    return family;
  }

  int root_;
  std::vector<int> strangers_;  ///< In rising order, as /proc lists them.
};

}  // namespace cuda_arch
