// clang's `.llvm.offloading` section: a packet for each target, one after another.
//
//   packet   0 magic (4), 4 version (4), 8 size (8), 16 offset of its entry (8)
//   entry    0 kind (2), 8 offset of its strings (8), 16 their count (8), 24 offset of the image
//   (8),
//            32 its size (8). A string is two offsets, of a key and of a value.
#pragma once

#include "fatbin.hpp"
#include "ptx.hpp"

namespace cuda_arch {

inline std::string offload_string(const Region& packet, const Bytes& entry, const char* key) {
  for (std::uint64_t index = 0; index < entry.number(16, 8) && index < 64; ++index) {
    const Bytes pair = packet.read(entry.number(8, 8) + index * 16, 16, "an offload string");
    if (packet.string_at(pair.number(0, 8), 64) == key) {
      return packet.string_at(pair.number(8, 8), 64);
    }
  }
  return "";
}

inline Image offload_image(std::uint64_t kind, const std::string& arch, const Region& code) {
  Image image;
  image.set_plain_payload(code);
  if (starts_with(arch, "sm_") && !describe_ptx(image, code)) {
    image.set_target(&arch[3]);
    if (kind == 1 || kind == 3) {
      image.form = Form::machine_code;
    } else if (kind == 2) {
      image.form = Form::lto;
    }
  }
  return image;
}

inline void read_offload_section(Collector& found, const Region& section) {
  constexpr std::uint64_t magic = 0xAD10FF10;
  constexpr std::uint64_t fatbinary = 4;
  Container* container = nullptr;
  for (Offset offset = 0; (offset = skip_padding(section, offset)) < section.size();) {
    const Bytes header = section.read(offset, 32, "an offload header");
    if (header.number(0, 4) != magic || header.number(4, 4) != 1 || header.number(8, 8) < 32) {
      found.add_unknown(section.from(offset, "an offload section"));
      return;
    }
    const Region packet = section.part(offset, header.number(8, 8), "an offload packet");
    offset += packet.size();
    const Bytes entry = packet.read(header.number(16, 8), 40, "an offload entry");
    const Region code = packet.part(entry.number(24, 8), entry.number(32, 8), "an image");
    if (!starts_with(offload_string(packet, entry, "triple"), "nvptx")) {
      continue;
    }
    if (entry.number(0, 2) == fatbinary) {
      found.add_section(code, Linkage::whole);
      container = nullptr;
      continue;
    }
    // A target that comes again belongs to the next source.
    const Image image =
        offload_image(entry.number(0, 2), offload_string(packet, entry, "arch"), code);
    if (container == nullptr || has_word(container->image_names(), image.name())) {
      container = &found.binary.add(packet, found.member);
    }
    const Offset start = container->bytes.start() - section.start();
    container->bytes = section.part(start, offset - start, "an offload packet");
    add_image(*container, image);
  }
}

}  // namespace cuda_arch
