// Finds the device code in an ELF file: a program, a library, an object, or a cubin.
#pragma once

#include <map>
#include <set>

#include "fatbin.hpp"

namespace cuda_arch {

// The sections that bear on device code, by name.
inline Sections read_sections(const Region& file) {
  static const std::set<std::string> wanted = {".nv_fatbin", "__nv_relfatbin", ".nvFatBinSegment",
                                               ".rela.dyn", ".note.nv.tkinfo"};
  return find_sections(file, [](const std::string& name) { return wanted.count(name) != 0; });
}

// The addresses of the containers that the device linker made. Their descriptors have version 2,
// and point at them directly or through a relocation.
inline std::set<std::uint64_t> joined_addresses(const Sections& sections) {
  constexpr std::size_t record_size = 24;
  constexpr std::uint64_t joined_descriptor = 0x00000002466243B1;
  std::set<std::uint64_t> addresses;
  std::set<std::uint64_t> unfilled;
  if (const auto found = sections.find(".nvFatBinSegment"); found != sections.end()) {
    const Section& descriptors = found->second;
    for (std::uint64_t at = 0; at + record_size <= descriptors.bytes.size(); at += 8) {
      const Bytes descriptor = descriptors.bytes.read(at, record_size, "a descriptor");
      if (descriptor.number(0, 8) == joined_descriptor) {
        addresses.insert(descriptor.number(8, 8));
        if (descriptor.number(8, 8) == 0) {
          unfilled.insert(descriptors.address + at + 8);
        }
      }
    }
  }
  if (const auto found = sections.find(".rela.dyn"); found != sections.end() && !unfilled.empty()) {
    const Region& relocations = found->second.bytes;
    for (std::uint64_t at = 0; at + record_size <= relocations.size(); at += record_size) {
      const Bytes relocation = relocations.read(at, record_size, "a relocation");
      if (unfilled.count(relocation.number(0, 8)) != 0) {
        addresses.insert(relocation.number(16, 8));
      }
    }
  }
  return addresses;
}

// From ABI 8 on, only the assembler's recorded command line tells `f` from plain.
inline Container read_cubin(const Region& file, const Bytes& header) {
  const std::uint64_t flags = header.number(48, 4);
  Container container;
  if (header.number(8, 1) < 8) {
    container.add(flags & 0xFFU, (flags & 0x800U) != 0 ? "a" : "", "real");
    return container;
  }
  const std::uint64_t capability = flags >> 8U & 0xFFU;
  const char* suffix = (flags & 0x8U) != 0 ? "a" : "";
  const Sections sections = read_sections(file);
  if (const auto found = sections.find(".note.nv.tkinfo"); found != sections.end()) {
    const std::string note = found->second.bytes.peek(0, 65536);
    for (const char* candidate : {"f", "a"}) {
      if (note.find("sm_" + std::to_string(capability) + candidate) != std::string::npos) {
        suffix = candidate;
      }
    }
  }
  container.add(capability, suffix, "real");
  return container;
}

inline void add_elf(Inventory& inventory, const Region& file, const std::string& member) {
  constexpr std::uint64_t little_endian_64_bit = 0x0102;
  constexpr std::uint64_t cuda_machine = 190;
  const Bytes header = file.read(0, 64, "the ELF header");
  if (header.number(4, 2) != little_endian_64_bit) {
    throw Unreadable{"is not a 64-bit little-endian ELF file, as those of CUDA are"};
  }
  if (header.number(18, 2) == cuda_machine) {
    inventory.add(read_cubin(file, header), Role::whole, member);
    return;
  }

  const Sections sections = read_sections(file);
  const std::set<std::uint64_t> joined = joined_addresses(sections);
  const Role relocatable = sections.count(".nv_fatbin") != 0 ? Role::source_of_joined : Role::whole;
  for (const auto& named : sections) {
    const Section& section = named.second;
    if (named.first == "__nv_relfatbin") {
      add_containers(inventory, section.bytes, relocatable, member);
    } else if (named.first == ".nv_fatbin") {
      for_each_container(section.bytes, [&](std::uint64_t offset, const Container& container) {
        const bool is_joined = joined.count(section.address + offset) != 0;
        inventory.add(container, is_joined ? Role::joined : Role::whole, member);
      });
    }
  }
}

}  // namespace cuda_arch
