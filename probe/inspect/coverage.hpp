// How each GPU fares with one file. Each container is judged by itself: one source built for the
// wrong target breaks a program whose images, taken together, look fine.
#pragma once

#include <map>

#include "../binary/examine.hpp"
#include "../binary/vendor.hpp"
#include "request.hpp"

namespace cuda_arch {

/// Like containers of one file that a GPU does not load, or loads with kernels that are empty.
struct Gap {
  /// A Fate's name, or: specific (a file with only `a` or `f` code, for other GPUs), private (in a
  /// form of NVIDIA's own), empty-kernel, other-build (see alternatives.hpp).
  std::string cause;
  std::string file;
  /// The first one's member of a static library.
  std::string source;
  std::string images;
  std::string packing;
  Version ptx_version;
  Version toolkit;
  /// In a library of NVIDIA's that supports this GPU, and so may never ask for this code.
  bool is_nvidias = false;
  long long count = 0;
  Offset weight = 0;
  /// Mangled. Only the first few, unless all were asked for.
  std::vector<std::string> kernels;

  /// Makes it stand for both.
  void add(const Gap& other) {
    count += other.count;
    weight += other.weight;
    ptx_version.raise_to(other.ptx_version);
    toolkit.raise_to(other.toolkit);
    kernels.insert(kernels.end(), other.kernels.begin(), other.kernels.end());
    for (const std::string& image : split(other.images, ' ')) {
      add_word(images, image);
    }
    for (const std::string& word : split(other.packing, ' ')) {
      add_word(packing, word);
    }
  }
};

/// Containers, counted by how they fare.
struct Coverage {
  long long machine_code = 0;
  long long ptx = 0;
  long long nothing = 0;
  long long unknown = 0;
  /// Of those with nothing, the ones that are excused: on evidence, and by --allow.
  long long by_design = 0;
  long long allowed = 0;
  /// The amount of code that loads.
  Offset weight = 0;
  std::vector<Gap> gaps;

  void add(const Coverage& other) {
    machine_code += other.machine_code;
    ptx += other.ptx;
    nothing += other.nothing;
    unknown += other.unknown;
    by_design += other.by_design;
    allowed += other.allowed;
    weight += other.weight;
    gaps.insert(gaps.end(), other.gaps.begin(), other.gaps.end());
  }

  const char* served_by() const {
    if (machine_code + ptx == 0) {
      return unknown > 0 ? "unknown" : "nothing";
    }
    if (nothing + unknown > 0) {
      return nothing > 0 ? "partial" : "unknown";
    }
    return ptx > 0 ? "ptx" : "sass";
  }

  /// Whether most of the code that could be for this GPU has no image for it.
  bool is_mostly_lost() const {
    Offset lost = 0;
    for (const Gap& gap : gaps) {
      lost += gap.cause == "no-image" || (gap.cause == "specific" && weight == 0) ? gap.weight : 0;
    }
    return lost > weight;
  }

  /// runs, partial, fails or unknown. It fails where most is lost, or where the driver is a reason.
  const char* verdict() const {
    bool is_partial = false;
    for (const Gap& gap : gaps) {
      if (has_word("ptx-too-new packing runtime-too-new", gap.cause) && !gap.is_nvidias) {
        return "fails";
      }
      is_partial = is_partial || !has_word("unknown private other-build", gap.cause);
    }
    if (is_mostly_lost()) {
      return "fails";
    }
    return is_partial ? "partial" : unknown > 0 ? "unknown" : "runs";
  }
};

class Judge {
public:
  Coverage coverage;

  /// `binary` has been examined.
  Judge(Binary& binary, std::string file, const Request& request, const Gpu& gpu)
      : request_(request),
        gpu_(gpu),
        file_(std::move(file)),
        design_(binary, gpu),
        runtime_(needed_runtime(binary)),
        is_by_nvidia_(is_nvidia_library(binary.soname)) {
    for (Container& container : binary.containers) {
      if (binary.counts(container)) {
        judge(container);
      }
    }
  }

private:
  static constexpr std::size_t enough_kernels = 50;

  // A measure of its code that does not grow with the number of its targets.
  static Offset weight_of(const Container& container) {
    return container.bytes.size() / container.images.size() + 1;
  }

  void judge(Container& container) {
    const Fate fate = fate_of(container, gpu_, runtime_);
    if (loads(fate)) {
      ++(fate == Fate::ptx ? coverage.ptx : coverage.machine_code);
      coverage.weight += weight_of(container);
      if (request_.wants_gaps && !is_by_nvidia_) {
        const auto emptied = unexcused(emptied_kernels(container, request_.gpus, gpu_));
        if (!emptied.empty()) {
          tell(container, "empty-kernel", emptied);
        }
      }
    } else if (fate == Fate::unknown || container.may_be_hollow) {
      ++coverage.unknown;
      tell(container, is_by_nvidia_ && container.lacking.empty() ? "private" : "unknown", {});
    } else if (fate == Fate::no_image && design_.excuses(container)) {
      ++coverage.nothing;
      ++coverage.by_design;
    } else {
      judge_gap(container, fate);
    }
  }

  void judge_gap(Container& container, Fate fate) {
    // Opening every image of a library that fails as a whole would take seconds, and tell nothing.
    const bool needs_names = (design_.serves && !is_by_nvidia_ && fate == Fate::no_image) ||
                             request_.wants_kernels || !request_.allowed.empty() ||
                             (request_.wants_gaps && named_++ < 3);
    if (needs_names) {
      name_kernels(container);
    }
    if (container.is_hollow) {
      return;
    }
    ++coverage.nothing;
    const std::vector<std::string> all = split(container.kernels, ' ');
    const std::vector<std::string> kernels = unexcused(container.kernels);
    // One with only variables, or with CUB's placeholder, has no name to match but for `*`.
    const bool is_excused = std::all_of(all.begin(), all.end(), is_placeholder)
                                ? is_allowed(request_.allowed, "")
                                : kernels.empty();
    if (fate == Fate::no_image && design_.serves &&
        std::any_of(all.begin(), all.end(), is_nvidia_kernel)) {
      ++coverage.by_design;
    } else if (is_excused && fate != Fate::runtime_too_new) {
      ++coverage.allowed;
    } else {
      const bool is_specific = fate == Fate::no_image && design_.is_specific;
      tell(container, is_specific ? "specific" : name_of(fate), kernels);
    }
  }

  std::vector<std::string> unexcused(const std::string& kernels) const {
    std::vector<std::string> left;
    for (const std::string& kernel : split(kernels, ' ')) {
      if (!is_placeholder(kernel) && !is_allowed(request_.allowed, kernel)) {
        left.push_back(kernel);
      }
    }
    return left;
  }

  void tell(const Container& container, const std::string& cause,
            const std::vector<std::string>& kernels) {
    const std::string images = container.image_names();
    const auto [place, is_new] = index_.emplace(cause + " " + images, coverage.gaps.size());
    if (is_new) {
      Gap& gap = coverage.gaps.emplace_back();
      gap.cause = cause;
      gap.file = file_;
      gap.source = container.member;
      gap.images = images;
      gap.packing = container.packing();
      gap.is_nvidias = design_.is_nvidias && cause != "runtime-too-new";
    }
    Gap& gap = coverage.gaps[place->second];
    ++gap.count;
    gap.weight += weight_of(container);
    gap.ptx_version.raise_to(container.ptx_version());
    gap.toolkit.raise_to(container.toolkit);
    gap.toolkit.raise_to(runtime_);
    const std::size_t taken = request_.wants_kernels ? kernels.size()
                              : gap.kernels.size() < enough_kernels
                                  ? std::min(kernels.size(), enough_kernels / 4)
                                  : 0;
    gap.kernels.insert(gap.kernels.end(), kernels.begin(),
                       kernels.begin() + static_cast<std::ptrdiff_t>(taken));
  }

  const Request& request_;
  const Gpu& gpu_;
  std::string file_;
  Design design_;
  Version runtime_;
  bool is_by_nvidia_;
  int named_ = 0;
  std::map<std::string, std::size_t> index_;
};

}  // namespace cuda_arch
