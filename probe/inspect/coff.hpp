// Finds the device code in a Windows program, library or object.
#pragma once

#include <cstdlib>

#include "fatbin.hpp"

namespace cuda_arch {

inline bool is_coff_machine(std::uint64_t machine) {
  return machine == 0x8664 || machine == 0xAA64;
}

// A section's first eight characters, which are all that a program keeps. An object gives a longer
// name as "/<offset>" into the strings that follow its symbols.
inline std::string short_name(const Region& file, const Bytes& header, const Bytes& entry) {
  constexpr std::uint64_t symbol_size = 18;
  std::string name = entry.text().substr(0, 8);
  if (name[0] != '/') {
    return name;
  }
  const std::uint64_t strings = header.number(8, 4) + header.number(12, 4) * symbol_size;
  return file.peek(strings + std::strtoull(&name[1], nullptr, 10), 8);
}

// `start` is where the COFF header is: 0 in an object, and after the signature in a program.
inline void add_coff(Inventory& inventory, const Region& file, std::uint64_t start,
                     const std::string& member) {
  constexpr std::size_t header_size = 20;
  constexpr std::size_t entry_size = 40;
  const Bytes header = file.read(start, header_size, "the COFF header");
  const Region table = file.part(start + header_size + header.number(16, 2),
                                 header.number(2, 2) * entry_size, "the section table");
  Role relocatable = Role::whole;
  std::uint64_t total = 0;
  for (const std::string name : {".nv_fatb", "__nv_rel"}) {
    for (std::uint64_t at = 0; at < table.size(); at += entry_size) {
      const Bytes entry = table.read(at, entry_size, "a section");
      if (short_name(file, header, entry) != name) {
        continue;
      }
      total += entry.number(16, 4);
      file.part(0, total, "its device code");
      const Region section = file.part(entry.number(20, 4), entry.number(16, 4), "a section");
      if (name == ".nv_fatb") {
        add_containers(inventory, section, Role::whole, member);
        relocatable = Role::source_of_joined;
      } else {
        add_containers(inventory, section, relocatable, member);
      }
    }
  }
}

}  // namespace cuda_arch
