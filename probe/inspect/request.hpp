// What the inspector is asked. main.cpp lists the job's lines.
#pragma once

#include "../binary/job.hpp"
#include "kernel_names.hpp"

namespace cuda_arch {

struct Request {
  std::vector<std::string> paths;
  /// The GPUs to judge for, and for each its name and the members that describe it in JSON.
  List<Gpu> gpus;
  std::vector<std::string> gpu_labels;
  std::vector<std::string> gpu_json;
  /// Every GPU there is, to find the images that none would choose.
  List<Gpu> all_gpus;
  std::vector<std::string> allowed;
  Loader loader;

  bool wants_gaps = false;
  bool wants_kernels = false;
  bool wants_sizes = false;
  bool wants_needs = false;
  bool wants_json = false;
  bool wants_progress = false;
  /// Whether to read the shared libraries that a named program or library needs.
  bool follows = false;
  /// Whether the paths are a release, in which a package without device code matters.
  bool is_gate = false;

  explicit Request(const Job& job) : loader(job.loader) {
    for (const Gpu& gpu : job.gpus) {
      (starts_with(gpu.id, "any-") ? all_gpus : gpus).add() = gpu;
    }
    for (const JobLine& line : job.lines) {
      if (line.topic == "path") {
        paths.push_back(line["word"]);
      } else if (line.topic == "allow") {
        allowed.push_back(line["word"]);
      } else if (line.topic == "label") {
        gpu_labels.push_back(line["label"]);
        gpu_json.push_back(line["json"]);
      } else if (line.topic == "wants") {
        const std::string words = line["word"];
        wants_gaps = has_word(words, "gaps");
        wants_kernels = has_word(words, "kernels");
        wants_sizes = has_word(words, "sizes");
        wants_needs = has_word(words, "needs");
        wants_json = has_word(words, "json");
        wants_progress = has_word(words, "progress");
        is_gate = has_word(words, "gate");
        follows = has_word(words, "follow");
      }
    }
    gpu_labels.resize(gpus.size());
    gpu_json.resize(gpus.size());
  }
};

}  // namespace cuda_arch
