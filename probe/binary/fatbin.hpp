// NVIDIA's containers, read by their headers alone.
//
//   container   0 magic (4), 4 version (2), 6 header size (2), 8 size of its entries (8)
//   entry       0 kind (2), 4 header size (4), 8 payload size (8), 16 compressed size (4),
//               24 PTX minor (2), 26 major (2), 28 capability (4), 40 flags (8), 56 unpacked size
//               (8)
//
// `--concat` makes one entry of several images. The number at its byte 20 is the offset of a table:
// a count and a size (4 each), then an entry's header for each image, with its offset at byte 4.
#pragma once

#include "device_code.hpp"

namespace cuda_arch {

constexpr std::uint32_t container_magic = 0xBA55ED50;

/// Host code registers each container by a descriptor, which has its address at byte 8. Those that
/// the device linker made start with this: a magic, and version 2.
constexpr std::uint64_t joined_descriptor = 0x00000002466243B1;
constexpr std::size_t most_joined = 1000;

/// Sets what an entry's header says about the code.
inline void describe_image(Image& image, const Bytes& entry) {
  constexpr std::uint64_t specific_flag = 1U << 20U;
  constexpr std::uint64_t family_flag = 1U << 21U;
  switch (entry.number(0, 2)) {
    case 0x01:
      image.form = Form::ptx;
      image.ptx_version = {static_cast<int>(entry.number(26, 2)),
                           static_cast<int>(entry.number(24, 2))};
      break;
    case 0x02: image.form = Form::machine_code; break;
    case 0x08: image.form = Form::lto; break;
    case 0x80: image.form = Form::tile; break;
    default: image.form = Form::unknown; return;
  }
  const std::uint64_t flags = entry.number(40, 8);
  const char family = (flags & family_flag) != 0 ? 'f' : '\0';
  image.set_target(entry.number(28, 4), (flags & specific_flag) != 0 ? 'a' : family);
}

/// An image that knows only how its bytes are stored.
inline Image stored_image(const Bytes& entry, const Region& payload) {
  Image image;
  image.set_plain_payload(payload);
  image.shipped_size += entry.number(4, 4);
  switch (entry.number(40, 8) & 0x1F000U) {
    case 0: return image;
    case 0x2000: image.compression = Compression::lz4; break;
    case 0x8000: image.compression = Compression::zstd; break;
    default: image.compression = Compression::unknown; return image;
  }
  image.payload = payload.part(0, entry.number(16, 4), "a compressed image");
  image.size = image.unpacked_payload_size = entry.number(56, 8);
  return image;
}

inline Image& add_image(Container& container, const Image& stored) {
  constexpr std::size_t limit = 1000;
  if (container.images.size() == limit) {
    throw Unreadable{"has more than 1,000 images in one container, which is the limit",
                     Unreadable::past_limit};
  }
  return container.images.add() = stored;
}

inline void add_concatenated(Container& container, const Image& stored, const Region& table) {
  constexpr std::size_t entry_size = 64;
  const std::uint64_t count = table.read(0, 8, "a table of images").number(0, 4);
  Offset unshared = stored.shipped_size;
  for (std::uint64_t index = 0; index < count; ++index) {
    const Bytes entry = table.read(8 + index * entry_size, entry_size, "a table of images");
    Image& image = add_image(container, stored);
    describe_image(image, entry);
    image.is_concatenated = true;
    image.offset = entry.number(4, 4);
    image.size = entry.number(8, 4);
    // They are compressed as one, so each gets a share by its unpacked size.
    const Offset share = stored.shipped_size * image.size / (stored.size | 1U);
    image.shipped_size = index + 1 < count && share < unshared ? share : unshared;
    unshared -= image.shipped_size;
  }
}

/// Reads the container that `bytes` start with.
inline void read_container(Container& container, const Region& bytes) {
  constexpr std::size_t smallest_header = 16;
  constexpr std::size_t smallest_entry = 48;
  constexpr std::uint64_t concatenated = 0x100;
  const Bytes header = bytes.read(0, smallest_header, "a container's header");
  const std::uint64_t header_size = header.number(6, 2);
  if (header.number(0, 4) != container_magic || header_size < smallest_header) {
    throw Unreadable{"is damaged: its device code does not start with a container's header"};
  }
  const Region entries = bytes.part(header_size, header.number(8, 8), "a container");
  container.bytes = bytes.part(0, header_size + entries.size(), "a container");
  if (header.number(4, 2) != 1) {
    container.images.add().set_plain_payload(entries);
    return;
  }
  for (Offset offset = 0; offset < entries.size();) {
    const Bytes entry{entries.peek(offset, 64)};
    const Region head = entries.part(offset, entry.number(4, 4), "an image's header");
    if (head.size() < smallest_entry) {
      throw Unreadable{"is damaged: an image's header is too short"};
    }
    const Region payload = entries.part(offset + head.size(), entry.number(8, 8), "an image");
    offset += head.size() + payload.size();
    const Image stored = stored_image(entry, payload);
    if (entry.number(0, 2) == concatenated) {
      add_concatenated(container, stored, head.from(entry.number(20, 4), "a table of images"));
    } else {
      describe_image(add_image(container, stored), entry);
    }
  }
}

/// The first offset from `offset` on that does not hold a zero, or the end.
inline Offset skip_padding(const Region& bytes, Offset offset) {
  while (offset < bytes.size()) {
    const std::string ahead = bytes.peek(offset, 64);
    const std::size_t padding = ahead.find_first_not_of('\0');
    if (padding != std::string::npos) {
      return offset + padding;
    }
    offset += ahead.size();
  }
  return offset;
}

/// Marks those of the containers from `first` on that lie at one of `addresses`. `shift` turns a
/// place in the source into an address.
inline void mark_joined(Binary& binary, std::size_t first, const List<Offset>& addresses,
                        Offset shift) {
  for (std::size_t index = first; index < binary.containers.size(); ++index) {
    Container& container = binary.containers[index];
    for (const Offset address : addresses) {
      if (address == container.bytes.start() + shift) {
        container.linkage = Linkage::joined;
      }
    }
  }
}

/// Where the readers of all formats put what they find.
class Collector {
public:
  Binary binary;
  /// The member of a static library that is being read.
  std::string member;
  /// Whether to read the needed libraries even of a file without device code.
  bool wants_all_needs = true;

  virtual ~Collector() = default;

  /// Adds the containers that fill `section`. Zeros may pad between them.
  void add_section(const Region& section, Linkage linkage) {
    for (Offset offset = 0; offset < section.size();) {
      const std::size_t known = binary.containers.size();
      offset += take(section.from(offset, "a container"));
      if (binary.containers.size() > known) {
        binary.containers[known].linkage = linkage;
      }
    }
  }

  /// Adds device code whose targets cannot be told.
  void add_unknown(const Region& bytes) {
    binary.add(bytes, member).images.add().set_plain_payload(bytes);
  }

protected:
  /// Takes the padding or the container that `bytes` start with, and returns its size.
  virtual Offset take(const Region& bytes) {
    if (const Offset padding = skip_padding(bytes, 0); padding > 0) {
      return padding;
    }
    Container& container = binary.add(bytes, member);
    read_container(container, bytes);
    return container.bytes.size();
  }
};

}  // namespace cuda_arch
