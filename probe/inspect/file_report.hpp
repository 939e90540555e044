// All that is kept of a file once it has been read.
#pragma once

#include <optional>

#include "coverage.hpp"
#include "packages.hpp"
#include "sizes.hpp"

namespace cuda_arch {

/// Where a file was met.
struct Place {
  /// The index of the path that led to it.
  std::size_t operand = 0;
  /// For people: starts with that path, and goes on through archives as through folders.
  std::string shown;
  /// Its path in the tree whose packages are `owners`: the disk, or an archive.
  std::string path;
  Owners* owners = nullptr;
  /// On the disk, where `path` leads.
  std::string real_path;
  /// That archive, for people.
  std::string archive;
  /// It is the path that was given.
  bool is_operand = false;
  /// The program or library that it was followed from.
  std::string needed_by;
};

/// One of NVIDIA's libraries that a file needs.
struct Need {
  std::string name;
  Resolved found;
};

struct FileReport {
  Place place;
  std::optional<Unreadable> problem;
  /// A folder or an archive, which is reported even if it holds no device code.
  bool is_tree = false;
  std::string soname;
  bool is_program = false;
  /// Those that decide whether it runs.
  long long containers = 0;
  Version toolkit;
  /// The library without which some container could not be opened.
  std::string lacking;
  Sizes sizes;
  /// One for each of the request's GPUs.
  std::vector<Coverage> coverages;
  std::vector<Need> needs;
  /// The libraries that it needs, itself or through others, and that are nowhere.
  std::vector<std::string> missing;
};

/// For any of the request's GPUs.
inline bool had_to_be_opened(const Container& container, const Request& request) {
  return std::any_of(request.gpus.begin(), request.gpus.end(), [&](const Gpu& gpu) {
    return request.wants_gaps && had_to_be_opened(container, gpu);
  });
}

inline FileReport report_on(Binary& binary, const Place& place, const Request& request) {
  FileReport report;
  report.place = place;
  report.soname = binary.soname;
  report.is_program = binary.is_program;
  examine(binary);
  // cuFFT packs its kernels in a form of its own, beside a container that has none.
  if (library_stem(binary.soname) == "cufft" && !binary.has_sources) {
    binary.add(Region(), "").images.add();
  }
  for (const Gpu& gpu : request.gpus) {
    report.coverages.push_back(Judge(binary, place.shown, request, gpu).coverage);
  }
  for (Container& container : binary.containers) {
    report.sizes.add(container, place.shown, request);
    report.containers += binary.counts(container) ? 1 : 0;
    if (!container.lacking.empty() && had_to_be_opened(container, request)) {
      report.lacking = container.lacking;
    }
  }
  report.toolkit = binary.toolkit;
  report.toolkit.raise_to(needed_runtime(binary));
  return report;
}

}  // namespace cuda_arch
