// Looks a container up in what the planner says that a GPU and its driver load. The rules behind
// that are in cmake/plan/runs_on.cmake alone.
#pragma once

#include "device_code.hpp"

namespace cuda_arch {

/// A GPU with its driver. A limit that is left empty is none.
struct Gpu {
  std::string id;
  /// The images that load, most preferred first, separated by spaces.
  std::string loads;
  /// The newest PTX that the driver compiles.
  Version ptx;
  /// The packings that the driver cannot read, separated by spaces.
  std::string unreadable;
  /// The newest toolkit whose programs start, and the PTX version that this toolkit writes.
  Version runtime;
  Version runtime_ptx;

  static constexpr std::size_t never = std::string::npos;

  /// Lower is more preferred.
  std::size_t rank(const std::string& image) const {
    for (std::size_t at = 0; (at = loads.find(image, at)) != never; ++at) {
      if (at == 0 || loads[at - 1] == ' ') {
        return at;
      }
    }
    return never;
  }
};

enum class Fate {
  machine_code,
  ptx,
  no_image,
  ptx_too_new,
  packing,
  runtime_too_new,
  /// Nothing that is understood loads, but it has something else.
  unknown,
};

inline const char* name_of(Fate fate) {
  constexpr const char* names[] = {
      "sass", "ptx", "no-image", "ptx-too-new", "packing", "runtime-too-new", "unknown"};
  return names[static_cast<int>(fate)];
}

inline bool loads(Fate fate) { return fate == Fate::machine_code || fate == Fate::ptx; }

/// The image that the driver would pick, or none. Code for link-time optimisation ends up as
/// machine code.
inline const Image* chosen_image(const Container& container, const Gpu& gpu) {
  const Image* chosen = nullptr;
  std::size_t best = Gpu::never;
  for (const Image& image : container.images) {
    const std::size_t rank =
        gpu.rank(image.form == Form::lto ? image.target() + "-real" : image.name());
    if (rank < best) {
      best = rank;
      chosen = &image;
    }
  }
  return chosen;
}

/// `runtime` is the CUDA runtime that the container's file needs, if that is known.
inline Fate fate_of(const Container& container, const Gpu& gpu, Version runtime = {}) {
  const Image* const image = chosen_image(container, gpu);
  if (image == nullptr) {
    for (const Image& other : container.images) {
      if (other.form == Form::tile || other.form == Form::unknown) {
        return Fate::unknown;
      }
    }
    return Fate::no_image;
  }
  if (runtime.exceeds(gpu.runtime) || container.toolkit.exceeds(gpu.runtime) ||
      container.ptx_version().exceeds(gpu.runtime_ptx)) {
    return Fate::runtime_too_new;
  }
  if (image->ptx_version.exceeds(gpu.ptx)) {
    return Fate::ptx_too_new;
  }
  const std::string packing = gpu.unreadable.empty() ? "" : image->packing();
  for (std::size_t at = 0; at < packing.size();) {
    if (has_word(gpu.unreadable, next_piece(packing, at, ' '))) {
      return Fate::packing;
    }
  }
  return image->form == Form::ptx ? Fate::ptx : Fate::machine_code;
}

}  // namespace cuda_arch
