// Walks device-code containers by their headers alone, so compression makes no difference.
//
//   container   0 magic (4), 4 version (2), 6 header size (2), 8 size of its entries (8)
//   entry       0 kind (2), 4 header size (4), 8 payload size (8), 24 PTX minor (2), 26 major (2),
//               28 capability (4), 40 flags (8)
#pragma once

#include "inventory.hpp"
#include "sections.hpp"

namespace cuda_arch {

constexpr std::uint32_t container_magic = 0xBA55ED50;

// Every source gives a container, even one without kernels. Its machine code is then tiny, so it is
// not compressed, and has no code or variables.
inline bool is_hollow(const Region& cubin) {
  constexpr std::uint64_t largest_hollow = 4096;
  const auto has_content = [](const std::string& name) {
    return starts_with(name, ".text") || starts_with(name, ".nv.global") ||
           starts_with(name, ".nv.constant");
  };
  return cubin.size() <= largest_hollow && starts_with(cubin.peek(0, 5), "\177ELF\2") &&
         find_sections(cubin, has_content).empty();
}

inline Container read_entries(const Region& entries) {
  constexpr std::size_t smallest_header = 48;
  constexpr std::uint64_t specific_flag = 1U << 20U;
  constexpr std::uint64_t family_flag = 1U << 21U;
  Container container;
  int hollow = 0;
  int solid = 0;
  for (std::uint64_t offset = 0; offset < entries.size();) {
    const Bytes entry = entries.read(offset, smallest_header, "an image's header");
    const std::uint64_t header_size = entry.number(4, 4);
    if (header_size < smallest_header) {
      throw Unreadable{"is damaged: an image's header is too short"};
    }
    const Region payload = entries.part(offset + header_size, entry.number(8, 8), "an image");
    offset += header_size + payload.size();

    const std::uint64_t flags = entry.number(40, 8);
    const char* family = (flags & family_flag) != 0 ? "f" : "";
    const char* suffix = (flags & specific_flag) != 0 ? "a" : family;
    const std::uint64_t capability = entry.number(28, 4);
    switch (entry.number(0, 2)) {
      case 1:
        container.add(capability, suffix, "virtual");
        container.ptx_version =
            std::to_string(entry.number(26, 2)) + "." + std::to_string(entry.number(24, 2));
        break;
      case 2:
        container.add(capability, suffix, "real");
        ++(is_hollow(payload) ? hollow : solid);
        break;
      case 8: container.add(capability, suffix, "lto"); break;
      default: break;
    }
  }
  container.is_hollow = hollow > 0 && solid == 0;
  return container;
}

// Calls `visit(offset, container)` for each container in `section`. Zeros may pad between them.
template <typename Visitor>
void for_each_container(const Region& section, Visitor visit) {
  constexpr std::size_t smallest_header = 16;
  for (std::uint64_t offset = 0; offset < section.size();) {
    const std::string ahead = section.peek(offset, 256);
    const std::size_t padding = ahead.find_first_not_of('\0');
    if (padding != 0) {
      offset += padding == std::string::npos ? ahead.size() : padding;
      continue;
    }
    const Bytes header = section.read(offset, smallest_header, "a container's header");
    const std::uint64_t header_size = header.number(6, 2);
    if (header.number(0, 4) != container_magic || header_size < smallest_header) {
      throw Unreadable{"is damaged: its device code does not start with a container's header"};
    }
    const Region entries = section.part(offset + header_size, header.number(8, 8), "a container");
    visit(offset, read_entries(entries));
    offset += header_size + entries.size();
  }
}

inline void add_containers(Inventory& inventory, const Region& section, Role role,
                           const std::string& member) {
  for_each_container(section, [&](std::uint64_t /*offset*/, const Container& container) {
    inventory.add(container, role, member);
  });
}

}  // namespace cuda_arch
