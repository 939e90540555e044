// Tells what kind of file something is, and takes stock of its device code by the headers.
#pragma once

#include "ar.hpp"
#include "coff.hpp"
#include "elf.hpp"

namespace cuda_arch {

/// Anything but a static library. False if it is no kind of file that can hold device code.
inline bool read_single_file(Collector& found, const Region& file) {
  const Bytes start{file.peek(0, 64).append(64, '\0')};
  const Offset signature = start.number(60, 4);
  Image ptx;
  if (starts_with(start.text, "\177ELF")) {
    read_elf(found, file);
  } else if (start.number(0, 4) == container_magic) {
    found.add_section(file, Linkage::whole);
  } else if (starts_with(start.text, "MZ") && starts_with(file.peek(signature, 4), "PE")) {
    const Coff program(file, signature + 4);
    found.binary.is_linked = !found.binary.is_archive;
    program.read_names(found.binary);
    program.read_device_sections(found);
  } else if ((is_coff_machine(start.number(0, 2)) && start.number(16, 2) == 0) ||
             is_big_object(start)) {
    Coff(file, 0).read_device_sections(found);
  } else if (starts_with(start.text, "\177TileIR")) {
    found.add_unknown(file);
  } else if (describe_ptx(ptx, file)) {
    add_image(found.binary.add(file, found.member), ptx);
  } else {
    return false;
  }
  return true;
}

inline void read_static_library(Collector& found, const Region& file) {
  found.binary.is_archive = true;
  for (ArMembers members(file); members.next();) {
    found.member = members.name;
    try {
      read_single_file(found, members.contents());
    } catch (Unreadable& problem) {
      if (problem.kind != Unreadable::other_format) {
        problem.reason += " (in " + members.name + ")";
        throw;
      }
    }
  }
}

/// Fills `found.binary`, whose regions last as long as the source of `file`.
inline void read_binary(Collector& found, const Region& file) {
  if (file.size() == 0) {
    throw Unreadable{"is empty", Unreadable::other_format};
  }
  if (is_ar(file.peek(0, 8))) {
    read_static_library(found, file);
  } else if (!read_single_file(found, file)) {
    throw Unreadable{"is not a program, library, object, cubin, fatbin or PTX file",
                     Unreadable::other_format};
  }
}

}  // namespace cuda_arch
