// Machine code, which is an ELF file of its own.
#pragma once

#include "contents.hpp"
#include "sections.hpp"

namespace cuda_arch {

/// From this version of the format on, the flags are laid out anew and notes name the toolkit.
constexpr std::uint64_t cubin_abi_with_notes = 8;

inline Image describe_cubin(const Region& file) {
  const Bytes header = file.read(0, 64, "the ELF header");
  const std::uint64_t flags = header.number(48, 4);
  Image image;
  image.form = Form::machine_code;
  image.set_plain_payload(file);
  if (header.number(8, 1) < cubin_abi_with_notes) {
    image.set_target(flags & 0xFFU, (flags & 0x800U) != 0 ? 'a' : '\0');
    return image;
  }
  image.set_target(flags >> 8U & 0xFFU, (flags & 0x8U) != 0 ? 'a' : '\0');
  // Only the assembler's recorded command line tells `f` from plain.
  const std::string note = Sections(file).contents(".note.nv.tkinfo").peek(0, 65536);
  for (const char suffix : {'f', 'a'}) {
    if (contains(note, "sm_" + std::to_string(image.capability) + suffix)) {
      image.suffix = suffix;
    }
  }
  return image;
}

inline Version cubin_toolkit(const Region& file, const Sections& sections) {
  const Bytes header = file.read(0, 64, "the ELF header");
  if (header.number(8, 1) < cubin_abi_with_notes) {
    const auto number = static_cast<int>(header.number(20, 2));
    return number >= 50 && number < 1000 ? Version{number / 10, number % 10} : Version();
  }
  const std::string note = sections.contents(".note.nv.tkinfo").peek(0, 512);
  const std::size_t release = note.find(", release ");
  return release != std::string::npos ? Version::parse(&note[release + 10]) : Version();
}

/// From 7.0 on, an instruction has 16 bytes, and its low 9 bits name the operation.
inline Body machine_code_body(const Region& code, int capability) {
  constexpr std::size_t longest_idle = 4096;
  if (capability < 70 || code.size() > longest_idle) {
    return code.size() <= 64 ? Body::empty : Body::works;
  }
  const Bytes instructions{code.peek(0, longest_idle)};
  Body body = Body::empty;
  for (std::size_t at = 0; at + 16 <= instructions.text.size(); at += 16) {
    const std::uint64_t operation = instructions.number(at, 2) & 0x1FFU;
    const bool is_private = operation == 0x187 || operation == 0x1AC;  // STL, LDCU
    if (operation >= 0x185 && operation < 0x1C0 && !is_private) {      // stores and atomics
      return Body::works;
    }
    if (operation == 0x15C) {  // BPT
      body = Body::traps;
    } else if ((operation == 0x143 || operation == 0x144) && body == Body::empty) {  // CALL
      body = Body::calls;
    }
  }
  return body;
}

inline void read_cubin(Contents& contents, const Region& file, int capability, Depth depth) {
  constexpr std::size_t symbol_size = 24;
  constexpr std::uint64_t function = 2;
  constexpr std::uint64_t entry_point = 0x10;
  const Sections sections(file);
  contents.toolkit = cubin_toolkit(file, sections);
  const Section table = sections[sections.find(".symtab")];
  const Bytes symbols{sections.contents(table).peek(0, std::size_t{64} << 20U)};
  const Region names = sections.contents(sections[table.link]);
  Offset name_bytes = 0;
  for (std::size_t at = 0; at + symbol_size <= symbols.text.size(); at += symbol_size) {
    const std::uint64_t home = symbols.number(at + 6, 2);
    // Headers of the standard library leave variables of one byte, which nothing reads.
    if (home == 0 || home >= sections.size() || symbols.number(at + 16, 8) <= 1) {
      continue;
    }
    const Section section = sections[home];
    const bool is_function = (symbols.number(at + 4, 1) & 0xFU) == function;
    contents.has_code = contents.has_code || is_function ||
                        starts_with(section.name, ".nv.global") ||
                        starts_with(section.name, ".nv.constant");
    if (contents.has_code && depth == Depth::outline) {
      return;
    }
    if (is_function && (symbols.number(at + 5, 1) & entry_point) != 0) {
      Kernel& kernel = contents.kernels.add();
      kernel.name = names.string_at(symbols.number(at, 4), 16384);
      if ((name_bytes += kernel.name.size()) > file.size()) {
        throw Unreadable{"is damaged: the names of its kernels overlap"};
      }
      if (depth == Depth::bodies) {
        kernel.body = machine_code_body(sections.contents(section), capability);
      }
    }
  }
}

}  // namespace cuda_arch
