// Reads the section table of a 64-bit little-endian ELF file.
#pragma once

#include <map>

#include "region.hpp"

namespace cuda_arch {

struct Section {
  std::uint64_t address;
  Region bytes;
};
using Sections = std::multimap<std::string, Section>;

// The sections for whose name `is_wanted` holds. Names are cut to 20 characters.
template <typename Predicate>
Sections find_sections(const Region& file, Predicate is_wanted) {
  constexpr std::size_t entry_size = 64;
  constexpr std::uint64_t holds_no_bytes = 8;
  constexpr std::uint64_t index_is_elsewhere = 0xFFFF;
  const Bytes header = file.read(0, 64, "the ELF header");
  const std::uint64_t start = header.number(40, 8);
  if (start == 0) {
    throw Unreadable{"has no section table, so its device code cannot be found"};
  }
  // With very many sections, the counts move into the first entry.
  const Bytes first = file.read(start, entry_size, "the section table");
  const std::uint64_t count =
      header.number(60, 2) != 0 ? header.number(60, 2) : first.number(32, 4);
  const std::uint64_t names_index =
      header.number(62, 2) != index_is_elsewhere ? header.number(62, 2) : first.number(40, 4);
  const Region table = file.part(start, count * entry_size, "the section table");
  const auto contents = [&file](const Bytes& entry) {
    return entry.number(4, 4) == holds_no_bytes
               ? file.part(0, 0, "")
               : file.part(entry.number(24, 8), entry.number(32, 8), "a section");
  };
  const Region names = contents(table.read(names_index * entry_size, entry_size, "a section"));

  Sections sections;
  std::uint64_t total = 0;
  for (std::uint64_t index = 1; index < count; ++index) {
    const Bytes entry = table.read(index * entry_size, entry_size, "a section");
    std::string name = names.peek(entry.number(0, 4), 20);
    name.resize(std::min(name.size(), name.find('\0')));
    if (is_wanted(name)) {
      const Section section{entry.number(16, 8), contents(entry)};
      sections.insert({name, section});
      total += section.bytes.size();
    }
    if (total > file.size()) {
      throw Unreadable{"is damaged: its sections overlap"};
    }
  }
  return sections;
}

}  // namespace cuda_arch
