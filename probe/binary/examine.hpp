// Opens a container's images, for what its headers do not say. Each question is asked once, and
// only where the answer matters, since the images of one library can unpack to gigabytes.
#pragma once

#include "cubin.hpp"
#include "gpu.hpp"
#include "ptx.hpp"
#include "unpack.hpp"

namespace cuda_arch {

inline bool can_open(const Image& image) {
  return image.form == Form::machine_code || image.form == Form::ptx;
}

/// False if that fails. The driver goes by the headers, so the verdict does not depend on it.
inline bool open_image(Contents& contents, Container& container, const Image& image, Depth depth) {
  try {
    MemorySource room;
    const Region bytes = unpack(image, room);
    if (image.form == Form::machine_code) {
      read_cubin(contents, bytes, image.capability, depth);
    } else if (bytes.size() == room.size()) {
      read_ptx(contents, room.bytes, depth);
    } else {
      read_ptx(contents, bytes.peek(0, std::size_t{512} << 20U), depth);
    }
    container.toolkit.raise_to(contents.toolkit);
    return true;
  } catch (const Unreadable& problem) {
    if (problem.kind == Unreadable::needs_library) {
      container.lacking = problem.reason;
    }
    return false;
  }
}

/// The image that is cheapest to open; machine code before PTX.
inline const Image* smallest_image(const Container& container) {
  const Image* smallest = nullptr;
  for (const Image& image : container.images) {
    if (can_open(image) && (smallest == nullptr || image.form < smallest->form ||
                            (image.form == smallest->form && image.size < smallest->size))) {
      smallest = &image;
    }
  }
  return smallest;
}

/// Every source gives a container, even one without kernels. All its images are then bare.
inline bool is_hollow(Container& container) {
  const Image* const smallest = smallest_image(container);
  for (const Image& image : container.images) {
    Contents contents;
    if (image.form == Form::tile || image.form == Form::unknown ||
        (can_open(image) && image.form == smallest->form &&
         (!open_image(contents, container, image, Depth::outline) || contents.has_code))) {
      return false;
    }
  }
  return smallest != nullptr;
}

/// Finds out whether it is hollow. `toolkit` is what other containers of its file have named; a
/// large one is opened only while that is unknown.
inline void examine(Container& container, Version& toolkit) {
  constexpr Offset largest_hollow = 16384;
  constexpr Offset largest_worth_opening = Offset{16} << 20U;
  const Image* const smallest = smallest_image(container);
  if (!container.is_examined && smallest != nullptr) {
    Contents contents;
    if (smallest->size <= largest_hollow) {
      container.is_hollow = is_hollow(container);
      container.may_be_hollow = !container.lacking.empty();
    } else if (!toolkit && smallest->form == Form::machine_code &&
               smallest->size <= largest_worth_opening) {
      open_image(contents, container, *smallest, Depth::outline);
    }
  }
  container.is_examined = true;
  toolkit.raise_to(container.toolkit);
}

/// Fills in its kernels. Debugging information can make a hollow one large, which shows here.
inline void name_kernels(Container& container) {
  const Image* const smallest = smallest_image(container);
  Contents contents;
  if (!container.is_named && smallest != nullptr &&
      open_image(contents, container, *smallest, Depth::names)) {
    for (const Kernel& kernel : contents.kernels) {
      container.kernels.append(container.kernels.empty() ? "" : " ").append(kernel.name);
    }
    container.is_hollow = !contents.has_code && is_hollow(container);
  }
  container.is_named = true;
}

/// The plain image for the newest target whose source would suit `gpu`, if that is newer than the
/// one it gets. A body that is there and not in `chosen` was meant for this GPU too.
inline const Image* newer_witness(const Container& container, const Image& chosen, const Gpu& gpu) {
  const Image* witness = nullptr;
  for (const Image& image : container.images) {
    if (can_open(image) && image.suffix == 0 &&
        image.capability > (witness != nullptr ? witness : &chosen)->capability &&
        gpu.rank(image.target() + "-virtual") != Gpu::never) {
      witness = &image;
    }
  }
  return witness;
}

/// Whether its headers alone leave something untold for `gpu`.
inline bool had_to_be_opened(const Container& container, const Gpu& gpu) {
  return !loads(fate_of(container, gpu)) ||
         newer_witness(container, *chosen_image(container, gpu), gpu) != nullptr;
}

inline void find_emptied_kernels(Container& container, const Gpu& gpu) {
  const Image* const chosen = chosen_image(container, gpu);
  const Image* const witness =
      chosen != nullptr && can_open(*chosen) ? newer_witness(container, *chosen, gpu) : nullptr;
  Contents got;
  Contents meant;
  if (witness == nullptr || !open_image(got, container, *chosen, Depth::bodies)) {
    return;
  }
  for (const Kernel& kernel : got.kernels) {
    if (kernel.body != Body::empty && kernel.body != Body::traps) {
      continue;
    }
    if (meant.kernels.empty() &&
        (!open_image(meant, container, *witness, Depth::bodies) || meant.kernels.empty())) {
      return;
    }
    for (const Kernel& twin : meant.kernels) {
      if ((twin.body == Body::works || (twin.body == Body::calls && kernel.body == Body::empty)) &&
          twin.name == kernel.name) {
        container.emptied += gpu.id + "\t" + kernel.name + "\n";
        break;
      }
    }
  }
}

/// The kernels, separated by spaces, that `gpu` would get without their bodies.
inline std::string emptied_kernels(Container& container, const List<Gpu>& gpus, const Gpu& gpu) {
  if (!container.is_compared) {
    for (const Gpu& each : gpus) {
      find_emptied_kernels(container, each);
    }
    container.is_compared = true;
  }
  std::string kernels;
  for (std::size_t at = 0; at < container.emptied.size();) {
    const bool is_its = next_piece(container.emptied, at, '\t') == gpu.id;
    const std::string kernel =
        at < container.emptied.size() ? next_piece(container.emptied, at, '\n') : "";
    if (is_its) {
      kernels.append(kernels.empty() ? "" : " ").append(kernel);
    }
  }
  return kernels;
}

/// Examines every container of `binary`. One that was not opened gets its neighbours' toolkit.
inline void examine(Binary& binary) {
  Version toolkit;
  const std::string* member = nullptr;
  for (Container& container : binary.containers) {
    if (member != nullptr && *member != container.member) {
      toolkit = {};
    }
    member = &container.member;
    examine(container, toolkit);
    container.toolkit = container.toolkit ? container.toolkit : toolkit;
    binary.toolkit.raise_to(container.toolkit);
    binary.has_sources =
        binary.has_sources || (container.linkage != Linkage::joined && binary.counts(container));
  }
}

/// Tells containers apart by their bytes: all of a small one, and samples of a large one.
inline std::uint64_t fingerprint(Container& container) {
  constexpr Offset whole = 65536;
  constexpr Offset sample = 2048;
  if (container.fingerprint != 0) {
    return container.fingerprint;
  }
  std::string bytes = std::to_string(container.bytes.size());
  if (container.bytes.size() <= whole) {
    bytes += container.bytes.peek(0, whole);
  } else {
    for (const Image& image : container.images) {
      const Offset size = image.payload.size();
      bytes += image.name() + image.payload.peek(0, sample) + image.payload.peek(size / 2, sample);
      bytes += image.payload.peek(size > sample ? size - sample : 0, sample);
    }
  }
  return container.fingerprint = std::hash<std::string>()(bytes);
}

}  // namespace cuda_arch
