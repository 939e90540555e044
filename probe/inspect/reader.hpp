// Tells what kind of file something is, and takes stock of its device code.
#pragma once

#include <cstdlib>

#include "coff.hpp"
#include "elf.hpp"

namespace cuda_arch {

// PTX as text, which starts with ".version 9.0" and ".target sm_90a". False if it is not that.
inline bool add_ptx(Inventory& inventory, const Region& file, const std::string& member) {
  const std::string text = "\n" + file.peek(0, 4096);
  const std::size_t version = text.find("\n.version ");
  const std::size_t target = text.find("\n.target sm_");
  if (version == std::string::npos || target == std::string::npos) {
    return false;
  }
  Container container;
  const std::size_t digits = version + sizeof "\n.version";
  container.ptx_version =
      text.substr(digits, text.find_first_not_of("0123456789.", digits) - digits);
  char* rest = nullptr;
  const auto capability = std::strtoull(&text[target + sizeof "\n.target sm"], &rest, 10);
  const char suffix[] = {*rest == 'a' || *rest == 'f' ? *rest : '\0', '\0'};
  container.add(capability, suffix, "virtual");
  inventory.add(container, Role::whole, member);
  return true;
}

// Anything but an archive. False if it is no kind of file that can hold device code.
inline bool add_single_file(Inventory& inventory, const Region& file, const std::string& member) {
  const Bytes start(file.peek(0, 4).append(4, '\0'));
  if (starts_with(start.text(), "\177ELF")) {
    add_elf(inventory, file, member);
  } else if (start.number(0, 4) == container_magic) {
    add_containers(inventory, file, Role::whole, member);
  } else if (starts_with(start.text(), "MZ")) {
    add_coff(inventory, file, file.read(60, 4, "the DOS header").number(0, 4) + 4, member);
  } else if (is_coff_machine(start.number(0, 2))) {
    add_coff(inventory, file, 0, member);
  } else {
    return add_ptx(inventory, file, member);
  }
  return true;
}

inline void add_archive(Inventory& inventory, const Region& file) {
  constexpr std::size_t header_size = 60;
  Region long_names = file.part(0, 0, "");
  for (std::uint64_t offset = 8; offset < file.size();) {
    const std::string header = file.read(offset, header_size, "a member's header").text();
    if (header.compare(58, 2, "`\n") != 0) {
      throw Unreadable{"is damaged: an archive member's header is not where it should be"};
    }
    const auto size = std::strtoull(header.substr(48, 10).c_str(), nullptr, 10);
    const Region member = file.part(offset + header_size, size, "an archive member");
    offset += header_size + size + size % 2;

    std::string name = header.substr(0, 16);
    if (starts_with(name, "// ")) {
      long_names = member;
      continue;
    }
    if (name[0] == '/') {
      if (name[1] < '0' || name[1] > '9') {
        continue;
      }
      name = long_names.peek(std::strtoull(&name[1], nullptr, 10), 200);
    }
    name = name.substr(0, name.find_first_of(std::string("/\n\0", 3)));
    try {
      add_single_file(inventory, member, name);
    } catch (Unreadable& problem) {
      problem.reason += " (in " + name + ")";
      throw;
    }
  }
}

inline Inventory read_device_code(std::FILE* stream) {
  const Region file(stream);
  const std::string start = file.peek(0, 8);
  Inventory inventory;
  if (start.empty()) {
    throw Unreadable{"is empty"};
  }
  if (start == "!<thin>\n") {
    throw Unreadable{"is a thin archive, which only names its objects; inspect those"};
  }
  if (start == "!<arch>\n") {
    add_archive(inventory, file);
  } else if (!add_single_file(inventory, file, "")) {
    throw Unreadable{"is not a program, library, object, cubin, fatbin or PTX file"};
  }
  return inventory;
}

}  // namespace cuda_arch
