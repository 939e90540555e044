// What a command line asks of nvcc, as far as its time and memory depend on it.
#pragma once

#include "../common/process.hpp"
#include "text.hpp"

namespace cuda_arch {

struct Job {
  std::string source;         ///< Empty unless CUDA is compiled from a file to a file.
  std::string output;         ///< As -o names it.
  int targets = 0;            ///< The architectures that nvcc can work on side by side.
  int threads = -1;           ///< The number after the project's own --threads; -1 without one.
  bool links = true;          ///< It runs nvlink, as it does unless an option stops it earlier.
  bool lists_inputs = false;  ///< It writes a dependency file.
  bool uses_jobserver = false;
};

struct Option {
  std::string name;
  std::string value;
  std::size_t words = 1;  ///< Two if the value is the next word.
};

/// The option at `words[at]`. Only those that matter here are known to take the next word.
inline Option option_at(const Command& words, std::size_t at) {
  const std::string& word = words[at];
  if (starts_with(word, "-t") && word.size() > 2 && word[2] >= '0' && word[2] <= '9') {
    return {"-t", word.substr(2)};
  }
  if (const std::size_t equals = word.find('='); word[0] == '-' && equals != std::string::npos) {
    return {word.substr(0, equals), word.substr(equals + 1)};
  }
  const bool takes_value = is_one_of(word, {"-t",         "--threads",
                                            "-o",         "--output-file",
                                            "-x",         "--x",
                                            "-optf",      "--options-file",
                                            "-gencode",   "--generate-code",
                                            "-arch",      "--gpu-architecture",
                                            "-code",      "--gpu-code",
                                            "-Xcompiler", "--compiler-options",
                                            "-Xptxas",    "-Xlinker",
                                            "-include",   "-MT",
                                            "-MF"});
  if (takes_value && at + 1 < words.size()) {
    return {word, words[at + 1], 2};
  }
  return {word, ""};
}

inline bool sets_threads(const Option& option) {
  return is_one_of(option.name, {"-t", "--threads"});
}

/// The words of flags that nvcc reads from a file or a variable.
inline Command words_in(const std::string& flags) { return split(flags, " \t\r\n\"'"); }

/// `words`, followed by those of the options files that they name.
inline Command with_options_files(Command words) {
  const std::size_t given = words.size();
  for (std::size_t at = 0; at < given; ++at) {
    const Option option = option_at(words, at);
    if (is_one_of(option.name, {"-optf", "--options-file"})) {
      for (const std::string& path : split(option.value, ",")) {
        const Command more = words_in(read_text(path));
        words.insert(words.end(), more.begin(), more.end());
      }
    }
  }
  return words;
}

/// Adds what a value such as "arch=compute_90,code=[sm_90,compute_90]" names: here, "90".
inline void add_targets(std::vector<std::string>& targets, const std::string& value) {
  for (const std::string& piece : split(value, "=,[]\"\\ ")) {
    const std::size_t bar = piece.find('_');
    if (bar != std::string::npos &&
        std::find(targets.begin(), targets.end(), piece.substr(bar + 1)) == targets.end()) {
      targets.push_back(piece.substr(bar + 1));
    }
  }
}

inline Job read_job(const Command& words) {
  Job job;
  std::vector<std::string> targets;
  bool all_is_cuda = false;
  bool repeatable = true;
  bool links_device_code = false;
  std::string compiled;
  for (std::size_t at = 0; at < words.size();) {
    const Option option = option_at(words, at);
    const std::string& name = option.name;
    at += option.words;
    if (sets_threads(option)) {
      job.threads = std::atoi(option.value.c_str());
    } else if (is_one_of(name, {"-o", "--output-file"})) {
      job.output = option.value;
    } else if (is_one_of(name, {"-gencode", "--generate-code", "-arch", "--gpu-architecture",
                                "-code", "--gpu-code"})) {
      add_targets(targets, option.value);
      job.targets += option.value == "all" ? 12 : option.value == "all-major" ? 6 : 0;
    } else if (name[0] != '-' && name.size() > 3 && name.substr(name.size() - 3) == ".cu") {
      job.source = name;
    } else if (is_one_of(name, {"-c", "-dc", "-ptx"}) && at < words.size()) {
      compiled = words[at];
    }
    all_is_cuda |= is_one_of(name, {"-x", "--x"}) && starts_with(option.value, "cu");
    repeatable &= !is_one_of(
        name, {"-", "-E", "--preprocess", "-M", "-MM", "-dryrun", "--dryrun", "-run", "--run"});
    job.links &=
        !is_one_of(name, {"-c", "--compile", "-dc", "--device-c", "-dw", "--device-w", "-ptx",
                          "--ptx", "-cubin", "--cubin", "-fatbin", "--fatbin", "-cuda", "--cuda"});
    links_device_code |= is_one_of(name, {"-dlink", "--device-link"});
    job.lists_inputs |= is_one_of(name, {"-MD", "-MMD", "--generate-dependencies-with-compile",
                                         "--generate-nonsystem-dependencies-with-compile"});
    job.uses_jobserver |= is_one_of(name, {"-jobserver", "--jobserver"});
  }
  job.links |= links_device_code;
  job.targets += static_cast<int>(targets.size());
  if (job.source.empty() && all_is_cuda) {
    job.source = compiled.empty() || compiled[0] == '-' ? job.output : compiled;
  }
  if (!repeatable || job.output == "-" || starts_with(job.output, "/dev/std")) {
    job.source.clear();
  }
  return job;
}

inline Command without_threads(const Command& words) {
  Command kept;
  for (std::size_t at = 0; at < words.size();) {
    const Option option = option_at(words, at);
    for (std::size_t taken = 0; taken < option.words; ++taken, ++at) {
      if (!sets_threads(option)) {
        kept.push_back(words[at]);
      }
    }
  }
  return kept;
}

}  // namespace cuda_arch
