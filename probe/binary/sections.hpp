// The section table of a 64-bit little-endian ELF file, be it a host's or a GPU's.
#pragma once

#include "bytes.hpp"

namespace cuda_arch {

struct Section {
  /// Cut to 24 characters.
  std::string name;
  std::uint64_t type = 0;
  std::uint64_t address = 0;
  Offset offset = 0;
  Offset size = 0;
  /// The index of the section with its strings.
  std::uint64_t link = 0;
};

class Sections {
public:
  explicit Sections(const Region& file) : file_(file) {
    constexpr std::uint64_t index_is_elsewhere = 0xFFFF;
    const Bytes header = file.read(0, 64, "the ELF header");
    const Offset start = header.number(40, 8);
    if (start == 0) {
      throw Unreadable{"has no section table, so its device code cannot be found",
                       Unreadable::not_understood};
    }
    // With very many sections, the counts move into the first entry.
    const Bytes first = file.read(start, entry_size, "the section table");
    const std::uint64_t count =
        header.number(60, 2) != 0 ? header.number(60, 2) : first.number(32, 4);
    if (count > 1000000) {
      throw Unreadable{"has more than 1,000,000 sections, which is the limit",
                       Unreadable::past_limit};
    }
    table_ = file.read(start, count * entry_size, "the section table");
    const std::uint64_t index = header.number(62, 2);
    const Section names = (*this)[index != index_is_elsewhere ? index : first.number(40, 4)];
    names_ = contents(names).peek(0, std::size_t{64} << 20U);
  }

  std::size_t size() const { return table_.text.size() / entry_size; }

  Section operator[](std::size_t index) const {
    constexpr std::uint64_t holds_no_bytes = 8;
    const std::size_t at = index * entry_size;
    Section section;
    const char* const start = name(index);
    section.name.assign(start, strnlen(start, 24));
    section.type = table_.number(at + 4, 4);
    section.address = table_.number(at + 16, 8);
    if (section.type != holds_no_bytes) {
      section.offset = table_.number(at + 24, 8);
      section.size = table_.number(at + 32, 8);
    }
    section.link = table_.number(at + 40, 4);
    return section;
  }

  /// The index of the next section of that name after `after`, or 0.
  std::size_t find(const char* wanted, std::size_t after = 0) const {
    // The verifier is not optimised, and a static library has a million sections: so no calls here.
    const char* const table = table_.text.data();
    const char* const names = names_.c_str();
    const std::size_t end = names_.size();
    for (std::size_t index = after + 1, count = size(); index < count; ++index) {
      std::uint32_t at = 0;
      std::memcpy(&at, table + index * entry_size, sizeof at);
      if (at < end && names[at + 1] == wanted[1] && std::strcmp(names + at, wanted) == 0) {
        return index;
      }
    }
    return 0;
  }

  Region contents(const Section& section) const {
    return file_.part(section.offset, section.size, "a section");
  }

  /// Of the first section of that name; nothing if there is none.
  Region contents(const char* wanted) const {
    const std::size_t index = find(wanted);
    return index != 0 ? contents((*this)[index]) : Region();
  }

private:
  static constexpr std::size_t entry_size = 64;

  const char* name(std::size_t index) const {
    const Offset offset = table_.number(index * entry_size, 4);
    return offset < names_.size() ? names_.c_str() + offset : "";
  }

  Region file_;
  Bytes table_;
  std::string names_;
};

}  // namespace cuda_arch
