// Finds the device code in a Windows program, library or object.
#pragma once

#include "offload.hpp"

namespace cuda_arch {

inline bool is_coff_machine(std::uint64_t machine) {
  return machine == 0x8664 || machine == 0xAA64;
}

/// An object made with /bigobj. A member of an import library starts alike, but has version 0.
inline bool is_big_object(const Bytes& start) {
  return start.number(0, 4) == 0xFFFF0000 && start.number(4, 2) >= 2 &&
         is_coff_machine(start.number(6, 2)) && start.number(12, 4) == 0xD1BAA1C7;
}

class Coff {
public:
  /// `start` is where the header is: 0 in an object, and after the signature in a program.
  Coff(const Region& file, Offset start) : file_(file) {
    const Bytes header{file.peek(start, 56)};
    if (header.text.size() == 56 && is_big_object(header)) {
      table_ = file.part(56, header.number(44, 4) * entry_size, "the section table");
      strings_ = header.number(48, 4) + header.number(52, 4) * 20;
    } else {
      options_ = file.part(start + 20, header.number(16, 2), "the optional header");
      table_ = file.part(start + 20 + options_.size(), header.number(2, 2) * entry_size,
                         "the section table");
      strings_ = header.number(8, 4) + header.number(12, 4) * 18;
    }
  }

  void read_device_sections(Collector& found) const {
    Linkage relocatable = Linkage::whole;
    Offset total = 0;
    List<Offset> joined;
    find_joined(joined);
    for (const char* name : {".nv_fatb", "__nv_rel", ".llvm.of"}) {
      for (Offset at = 0; at < table_.size(); at += entry_size) {
        const Bytes entry = table_.read(at, entry_size, "a section");
        if (short_name(entry) != name) {
          continue;
        }
        file_.part(0, total += entry.number(16, 4), "its device code");
        const Region section = file_.part(entry.number(20, 4), entry.number(16, 4), "a section");
        if (name[1] == 'l') {
          read_offload_section(found, section);
        } else if (name[0] == '_') {
          found.add_section(section, relocatable);
        } else {
          const std::size_t first = found.binary.containers.size();
          found.add_section(section, Linkage::whole);
          mark_joined(found.binary, first, joined, entry.number(12, 4) - section.start());
          relocatable = Linkage::source_of_joined;
        }
      }
    }
  }

  /// The libraries that a 64-bit program imports, and the name under which it exports.
  void read_names(Binary& binary) const {
    constexpr Offset exports_at = 112;
    constexpr Offset descriptor_size = 20;
    const Bytes options{options_.peek(0, exports_at + 16)};
    if (options.text.size() < exports_at + 16 || options.number(0, 2) != 0x20B) {
      return;
    }
    const Bytes exports{at_address(options.number(exports_at, 4)).peek(12, 4)};
    if (exports.text.size() == 4) {
      binary.soname = at_address(exports.number(0, 4)).string_at(0, 256);
    }
    const Bytes imports{at_address(options.number(exports_at + 8, 4)).peek(0, 8000)};
    for (Offset at = 0; at + descriptor_size <= imports.text.size(); at += descriptor_size) {
      if (imports.number(at + 12, 4) == 0) {
        break;
      }
      binary.needed.add() = at_address(imports.number(at + 12, 4)).string_at(0, 256);
    }
  }

private:
  static constexpr std::size_t entry_size = 40;

  // A section's first eight characters, which are all that a program keeps. An object gives a
  // longer name as "/<offset>" into the strings that follow its symbols.
  std::string short_name(const Bytes& entry) const {
    const std::string name = entry.text.substr(0, 8);
    return name[0] != '/' ? name : file_.peek(strings_ + std::strtoull(&name[1], nullptr, 10), 8);
  }

  // The addresses, from the program's base, of the containers that the device linker made.
  void find_joined(List<Offset>& addresses) const {
    const Offset base = options_.size() >= 32 ? options_.read(24, 8, "").number(0, 8) : 0;
    for (Offset at = 0; at < table_.size(); at += entry_size) {
      const Bytes entry = table_.read(at, entry_size, "a section");
      if (short_name(entry) == ".nvFatBi") {
        const Region section = file_.part(entry.number(20, 4), entry.number(16, 4), "a section");
        const Bytes table{section.peek(0, std::size_t{8} << 20U)};
        for (std::size_t place = 0; place + 16 <= table.text.size(); place += 8) {
          if (table.number(place, 8) == joined_descriptor && addresses.size() < most_joined) {
            addresses.add() = table.number(place + 8, 8) - base;
          }
        }
        return;
      }
    }
  }

  // The rest of the section that is loaded at `address`.
  Region at_address(std::uint64_t address) const {
    for (Offset at = 0; at < table_.size() && at < 96 * entry_size; at += entry_size) {
      const Bytes entry = table_.read(at, entry_size, "a section");
      const Offset inside = address - entry.number(12, 4);
      if (inside < entry.number(16, 4)) {
        return file_.part(entry.number(20, 4) + inside, entry.number(16, 4) - inside, "a section");
      }
    }
    return {};
  }

  Region file_;
  Region options_;
  Region table_;
  Offset strings_ = 0;
};

}  // namespace cuda_arch
