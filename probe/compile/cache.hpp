// The compiler caches that may stand between the launcher and nvcc.
#pragma once

#include <unistd.h>

#include <climits>

#include "job.hpp"

namespace cuda_arch {

enum class Cache { none, ccache, sccache };

/// The file that starting `word` would run, with its links followed; or `word`.
inline std::string real_program(const std::string& word) {
  Command candidates = {word};
  if (word.find('/') == std::string::npos) {
    candidates = split(environment("PATH"), ":");
    for (std::string& folder : candidates) {
      folder.append("/").append(word);
    }
  }
  for (const std::string& candidate : candidates) {
    char real[PATH_MAX];
    if (access(candidate.c_str(), X_OK) == 0 && realpath(candidate.c_str(), real) != nullptr) {
      return real;
    }
  }
  return word;
}

/// Finds a cache ahead of the first option: as a launcher, or as a link named like the compiler.
inline Cache cache_in(const Command& command) {
  for (std::size_t at = 0; at < command.size() && command[at][0] != '-'; ++at) {
    for (const std::string& name : {file_name(command[at]), file_name(real_program(command[at]))}) {
      if (is_one_of(name, {"ccache", "sccache"})) {
        return name == "ccache" ? Cache::ccache : Cache::sccache;
      }
    }
  }
  return Cache::none;
}

/// ccache hashes `nvcc -E`, which shows one architecture's view of a file, so other edits get a
/// stale object. Its depend mode hashes the files instead, in a namespace of its own since it would
/// serve the stale entries too. cmake/apply/launchers.cmake does the same for builds without this
/// launcher. The mode needs a dependency file: if one had to be added, this gives its path.
inline std::string make_ccache_right(Command& command, const Job& job) {
  if (std::getenv("CCACHE_NODEPEND") != nullptr) {
    return "";
  }
  if (std::getenv("CCACHE_DEPEND") == nullptr) {
    set_environment("CCACHE_DEPEND", "1");
    set_environment("CCACHE_NAMESPACE", environment("CCACHE_NAMESPACE") + "cuda-depend");
  }
  // The mode hashes only the files that are listed, so those under -isystem must be too.
  for (std::string& word : command) {
    if (is_one_of(word, {"-MMD", "--generate-nonsystem-dependencies-with-compile"})) {
      word = "-MD";
    }
  }
  if (job.lists_inputs) {
    return "";
  }
  std::string path = (job.output.empty() ? file_name(job.source) : job.output) + ".cuda-arch.d";
  command.insert(command.end(), {"-MD", "-MF", path});
  return path;
}

}  // namespace cuda_arch
