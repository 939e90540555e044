// Finds the device code in an ELF file: a program, a library, an object, or a cubin.
#pragma once

#include "cubin.hpp"
#include "offload.hpp"

namespace cuda_arch {

/// What the loader reads: the file's own name, the libraries that it needs, and where to look.
inline void read_dynamic_section(Binary& binary, const Sections& sections) {
  const Section table = sections[sections.find(".dynamic")];
  if (table.name != ".dynamic") {
    return;
  }
  const Bytes entries{sections.contents(table).peek(0, 16384)};
  const Region strings = sections.contents(sections[table.link]);
  for (std::size_t at = 0; at + 16 <= entries.text.size() && entries.number(at, 8) != 0; at += 16) {
    const Offset value = entries.number(at + 8, 8);
    switch (entries.number(at, 8)) {
      case 1: binary.needed.add() = strings.string_at(value, 4096); break;
      case 14: binary.soname = strings.string_at(value, 4096); break;
      case 15: binary.rpath = strings.string_at(value, 65536); break;
      case 29: binary.runpath = strings.string_at(value, 65536); break;
      default: break;
    }
  }
}

/// The addresses of the containers that the device linker made. Their descriptors point at
/// them directly or through a relocation.
inline void find_joined(List<Offset>& addresses, const Sections& sections) {
  constexpr std::size_t record_size = 24;
  const Section descriptors = sections[sections.find(".nvFatBinSegment")];
  const Bytes table{sections.contents(".nvFatBinSegment").peek(0, std::size_t{8} << 20U)};
  List<Offset> unfilled;
  for (std::size_t at = 0; at + record_size <= table.text.size(); at += 8) {
    if (table.number(at, 8) == joined_descriptor && addresses.size() < most_joined) {
      if ((addresses.add() = table.number(at + 8, 8)) == 0) {
        unfilled.add() = descriptors.address + at + 8;
      }
    }
  }
  const Region relocations = unfilled.empty() ? Region() : sections.contents(".rela.dyn");
  for (Offset at = 0; at + record_size <= relocations.size(); at += record_size) {
    const Bytes relocation = relocations.read(at, record_size, "a relocation");
    for (const Offset place : unfilled) {
      if (place == relocation.number(0, 8)) {
        addresses.add() = relocation.number(16, 8);
      }
    }
  }
}

inline void read_device_sections(Collector& found, const Region& file, const Sections& sections) {
  const std::size_t first = found.binary.containers.size();
  const bool has_whole = sections.find(".nv_fatbin") != 0;
  const bool has_relocatable = sections.find("__nv_relfatbin") != 0;
  Offset total = 0;
  for (const char* name : {".nv_fatbin", "__nv_relfatbin", ".llvm.offloading"}) {
    for (std::size_t index = 0; (index = sections.find(name, index)) != 0;) {
      const Region section = sections.contents(sections[index]);
      if ((total += section.size()) > file.size()) {
        throw Unreadable{"is damaged: its sections overlap"};
      }
      if (name[1] == 'l') {
        read_offload_section(found, section);
      } else {
        const bool is_source = name[0] == '_' && has_whole;
        found.add_section(section, is_source ? Linkage::source_of_joined : Linkage::whole);
      }
    }
  }
  if (has_whole && (has_relocatable || !found.binary.is_linked)) {
    List<Offset> joined;
    find_joined(joined, sections);
    const Section home = sections[sections.find(".nv_fatbin")];
    mark_joined(found.binary, first, joined, home.address - home.offset - file.start());
  }
  // It registers device code, but keeps it somewhere else.
  if (total == 0 && sections.contents(".nvFatBinSegment").size() > 0) {
    found.add_unknown(Region());
  }
}

inline void read_elf(Collector& found, const Region& file) {
  constexpr std::uint64_t little_endian_64_bit = 0x0102;
  constexpr std::uint64_t cuda_machine = 190;
  constexpr std::uint64_t relocatable = 1;
  const Bytes header = file.read(0, 64, "the ELF header");
  if (header.number(4, 2) != little_endian_64_bit) {
    throw Unreadable{"is not a 64-bit little-endian ELF file, as those of CUDA are",
                     Unreadable::other_format};
  }
  if (header.number(18, 2) == cuda_machine) {
    add_image(found.binary.add(file, found.member), describe_cubin(file));
    return;
  }
  const Sections sections(file);
  if (!found.binary.is_archive && header.number(16, 2) != relocatable) {
    found.binary.is_linked = true;
    found.binary.machine = static_cast<int>(header.number(18, 2));
    found.binary.is_program = sections.contents(".interp").size() > 0;
  }
  read_device_sections(found, file, sections);
  if (found.binary.is_linked && (found.wants_all_needs || !found.binary.containers.empty())) {
    read_dynamic_section(found.binary, sections);
  }
}

}  // namespace cuda_arch
