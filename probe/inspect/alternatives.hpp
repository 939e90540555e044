// A package may ship one library once for each CUDA version, as libk_cuda118.so and
// libk_cuda130.so, and load one of them. It runs if any of them does.
#pragma once

#include "file_report.hpp"

namespace cuda_arch {

inline bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

inline std::string without_digits(std::string path) {
  path.erase(std::remove_if(path.begin(), path.end(), is_digit), path.end());
  return path;
}

/// For two files whose paths differ in digits alone: whether the first number that differs is, in
/// each, the toolkit that made it. That tells them from libraries such as _fa2.so and _fa3.so.
inline bool are_named_by_toolkit(const FileReport& one, const FileReport& other) {
  const std::string& left = one.place.shown;
  const std::string& right = other.place.shown;
  std::size_t at =
      std::mismatch(left.begin(), left.end(), right.begin(), right.end()).first - left.begin();
  while (at > 0 && (is_digit(left[at - 1]) ||
                    (at > 1 && std::strchr("._", left[at - 1]) && is_digit(left[at - 2])))) {
    --at;
  }
  const auto names_its_toolkit = [at](const FileReport& file) {
    return file.toolkit &&
           starts_with(file.place.shown.substr(at), std::to_string(file.toolkit.high).c_str());
  };
  return one.toolkit.text() != other.toolkit.text() && names_its_toolkit(one) &&
         names_its_toolkit(other);
}

/// Gives the cause other-build to the gaps of those `files` that have an alternative which runs.
/// `coverage` is their sum for the GPU at `gpu`.
inline void mark_other_builds(Coverage& coverage, const std::vector<const FileReport*>& files,
                              std::size_t gpu) {
  std::map<std::string, const FileReport*> by_path;
  // By the path without its digits, and then by toolkit.
  std::map<std::string, std::map<Version, const FileReport*>> running;
  for (const FileReport* file : files) {
    by_path[file->place.shown] = file;
    if (file->containers > 0 && std::string(file->coverages[gpu].verdict()) == "runs") {
      running[without_digits(file->place.shown)][file->toolkit] = file;
    }
  }
  for (Gap& gap : coverage.gaps) {
    for (const auto& [toolkit, other] : running[without_digits(gap.file)]) {
      if (!has_word("unknown private empty-kernel", gap.cause) &&
          are_named_by_toolkit(*by_path[gap.file], *other)) {
        gap.cause = "other-build";
        gap.is_nvidias = false;
      }
    }
  }
}

}  // namespace cuda_arch
