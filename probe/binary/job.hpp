// Reads the job that CMake writes, in the form of common/record.hpp. Both programs take these:
//
//   gpu      id, and the other members of Gpu (gpu.hpp) by their names
//   search   path: a folder of shared libraries. With route=environment it counts as an entry of
//            LD_LIBRARY_PATH; without, it is looked in last.
#pragma once

#include "gpu.hpp"
#include "loader.hpp"

namespace cuda_arch {

class JobLine {
public:
  std::string topic;

  JobLine() = default;
  explicit JobLine(const std::string& line) {
    std::size_t at = 0;
    if (next_piece(line, at, ' ') == "cuda-arch-fact" && at < line.size()) {
      topic = next_piece(line, at, ' ');
      fields_ = line.substr(0, line.find('\r'));
    }
  }

  /// Empty if the line lacks `key`.
  std::string operator[](const char* key) const {
    const std::string mark = std::string("&") + key + "=";
    std::size_t at = fields_.find(mark);
    std::string value;
    if (at != std::string::npos) {
      at += mark.size();
      value = next_piece(fields_, at, '&');
    }
    for (at = 0; (at = value.find('%', at)) != std::string::npos; ++at) {
      const auto code = std::strtoul(value.substr(at + 1, 2).c_str(), nullptr, 16);
      value.replace(at, 3, 1, static_cast<char>(code));
    }
    return value;
  }

private:
  std::string fields_;
};

struct Job {
  List<Gpu> gpus;
  Loader loader;
  /// Those that are for one program alone.
  List<JobLine> lines;

  explicit Job(const std::string& text) {
    for (std::size_t at = 0; at < text.size();) {
      const JobLine line(next_piece(text, at, '\n'));
      if (line.topic == "gpu") {
        Gpu& gpu = gpus.add();
        gpu.id = line["id"];
        gpu.loads = line["loads"];
        gpu.ptx = Version::parse(line["ptx"].c_str());
        gpu.unreadable = line["unreadable"];
        gpu.runtime = Version::parse(line["runtime"].c_str());
        gpu.runtime_ptx = Version::parse(line["runtime_ptx"].c_str());
      } else if (line.topic == "search") {
        (line["route"] == "environment" ? loader.environment : loader.system) +=
            line["path"] + "\n";
      } else {
        lines.add() = line;
      }
    }
  }
};

inline std::string read_whole_file(const std::string& path) {
  FileSource file(path);
  return Region(file).peek(0, file.size());
}

}  // namespace cuda_arch
