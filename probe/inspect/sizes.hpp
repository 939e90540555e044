// Where the bytes of device code go, as they are shipped.
#pragma once

#include <map>

#include "../binary/examine.hpp"
#include "request.hpp"

namespace cuda_arch {

struct ImageSize {
  /// As cuobjdump counts: without the sources of what the device linker joined.
  long long count = 0;
  Offset bytes = 0;
  /// In containers where every GPU prefers another image.
  Offset unchosen_bytes = 0;
};

/// The containers that have the same bytes.
struct SourceSize {
  std::string file;
  /// Its member of a static library, or else its first kernel.
  std::string name;
  Offset bytes = 0;
  long long copies = 0;
};

/// By capability, which the text alone would not give.
struct ByTarget {
  bool operator()(const std::string& left, const std::string& right) const {
    const auto left_number = std::strtoul(left.c_str(), nullptr, 10);
    const auto right_number = std::strtoul(right.c_str(), nullptr, 10);
    return left_number != right_number ? left_number < right_number : left < right;
  }
};

struct Sizes {
  Offset bytes = 0;
  std::map<std::string, ImageSize, ByTarget> images;
  /// By fingerprint. Filled only where sizes were asked for.
  std::map<std::uint64_t, SourceSize> sources;

  void add(Container& container, const std::string& file, const Request& request) {
    bytes += container.bytes.size();
    std::vector<const Image*> chosen;
    for (const Gpu& gpu : request.all_gpus) {
      chosen.push_back(chosen_image(container, gpu));
    }
    for (const Image& image : container.images) {
      ImageSize& size = images[image.name()];
      size.count += container.linkage != Linkage::source_of_joined ? 1 : 0;
      size.bytes += image.shipped_size;
      if (can_open(image) && !chosen.empty() &&
          std::find(chosen.begin(), chosen.end(), &image) == chosen.end()) {
        size.unchosen_bytes += image.shipped_size;
      }
    }
    if (request.wants_sizes && !container.is_hollow) {
      SourceSize& source = sources[fingerprint(container)];
      if (source.copies++ == 0) {
        source = {file, name_of(container), container.bytes.size(), 1};
      }
    }
  }

  void add(const Sizes& other) {
    bytes += other.bytes;
    for (const auto& [name, size] : other.images) {
      images[name].count += size.count;
      images[name].bytes += size.bytes;
      images[name].unchosen_bytes += size.unchosen_bytes;
    }
    for (const auto& [print, source] : other.sources) {
      if (const auto [place, is_new] = sources.emplace(print, source); !is_new) {
        place->second.copies += source.copies;
      }
    }
  }

  /// What all copies but one of each source take.
  Offset duplicate_bytes() const {
    Offset total = 0;
    for (const auto& each : sources) {
      total += each.second.bytes * (each.second.copies - 1);
    }
    return total;
  }

  std::vector<const SourceSize*> largest_sources(std::size_t count) const {
    std::vector<const SourceSize*> largest;
    largest.reserve(sources.size());
    for (const auto& each : sources) {
      largest.push_back(&each.second);
    }
    std::stable_sort(largest.begin(), largest.end(), [](const auto* left, const auto* right) {
      return left->bytes * left->copies > right->bytes * right->copies;
    });
    largest.resize(std::min(count, largest.size()));
    return largest;
  }

private:
  static std::string name_of(Container& container) {
    if (!container.member.empty()) {
      return container.member;
    }
    name_kernels(container);
    const std::vector<std::string> kernels = split(container.kernels, ' ');
    const auto first = std::find_if_not(kernels.begin(), kernels.end(), is_placeholder);
    return first != kernels.end() ? leading_name(*first) : "";
  }
};

}  // namespace cuda_arch
