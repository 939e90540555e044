// Makes the bytes of each format, so that the tests need no compiler.
#pragma once

#include <gtest/gtest.h>
#include <lz4.h>
#include <unistd.h>
#include <zstd.h>

#include <filesystem>
#include <fstream>
#include <string>
#include <utility>
#include <vector>

#include "../../../probe/binary/unpack.hpp"

// A library's function, loaded as the inspector loads its own, so that the tests link to nothing.
#define LOADED(files, name) \
  reinterpret_cast<decltype(&(name))>(cuda_arch::find_function(files, #name))

namespace make {

using std::string;
using Named = std::vector<std::pair<string, string>>;

inline void put(string& bytes, std::size_t offset, std::size_t width, std::uint64_t value) {
  for (std::size_t i = 0; i < width; ++i) {
    bytes.at(offset + i) = static_cast<char>(value >> (8 * i));
  }
}

struct Section {
  string name;
  string bytes;
  std::size_t link = 0;
};

enum ElfType { object_file = 1, shared_object = 3 };

/// Each section's address is its offset, and the tables come last, as linkers have it.
inline string elf(std::vector<Section> sections, int type = object_file, int machine = 62) {
  string file = string("\177ELF\2\1\1").append(57, '\0');
  sections.push_back({".shstrtab", ""});
  string names(1, '\0');
  string table(64, '\0');
  for (const Section& section : sections) {
    string entry(64, '\0');
    put(entry, 0, 4, names.size());
    names += section.name + '\0';
    const string& bytes = section.name == ".shstrtab" ? names : section.bytes;
    put(entry, 16, 8, type == object_file ? 0 : file.size());
    put(entry, 24, 8, file.size());
    put(entry, 32, 8, bytes.size());
    put(entry, 40, 4, section.link);
    table += entry;
    file.append(bytes).append(7 - (file.size() + 7) % 8, '\0');
  }
  put(file, 16, 2, type);
  put(file, 18, 2, machine);
  put(file, 40, 8, file.size());
  put(file, 60, 2, sections.size() + 1);
  put(file, 62, 2, sections.size());
  return file + table;
}

/// The first two bytes of instructions, as nvcc 13 writes them.
enum Operation { move = 0x7A02, store = 0x7386, leave = 0x794D, trap = 0x795C, call = 0x7943 };

struct Kernel {
  string name;
  std::vector<Operation> code = {move, store, leave};
};

inline string cubin(int capability, const std::vector<Kernel>& kernels, int toolkit = 124) {
  std::vector<Section> sections = {{".strtab", string(1, '\0')}, {".symtab", string(24, '\0'), 1}};
  for (const Kernel& kernel : kernels) {
    string code(16 * kernel.code.size(), '\0');
    for (std::size_t i = 0; i < kernel.code.size(); ++i) {
      put(code, 16 * i, 2, kernel.code[i]);
    }
    sections.push_back({".text." + kernel.name, code});
    string symbol(24, '\0');
    put(symbol, 0, 4, sections[0].bytes.size());
    put(symbol, 4, 2, 0x1012);
    put(symbol, 6, 2, sections.size());
    put(symbol, 16, 8, code.size());
    sections[0].bytes += kernel.name + '\0';
    sections[1].bytes += symbol;
  }
  const bool has_notes = toolkit >= 130;
  if (has_notes) {
    sections.push_back({".note.nv.tkinfo", "Cuda compilation tools, release " +
                                               std::to_string(toolkit / 10) + "." +
                                               std::to_string(toolkit % 10) + ", V"});
  }
  string file = elf(sections, 2, 190);
  put(file, 8, 1, has_notes ? 8 : 7);
  put(file, 20, 4, has_notes ? 1 : toolkit);
  put(file, 48, 4, has_notes ? capability << 8 : capability);
  return file;
}

inline string ptx(const string& target, const Named& kernels) {
  string text = "//\n.version 8.4\n.target sm_" + target + "\n.address_size 64\n";
  for (const auto& [name, body] : kernels) {
    text.append(".visible .entry ").append(name).append("(\n\t.param .u64 p\n)\n{\n");
    text.append(body).append("\tret;\n}\n");
  }
  return text;
}

constexpr const char* ptx_store = "\tld.param.u64 %rd1, [p];\n\tst.global.u32 [%rd1], %r1;\n";

enum Kind { ptx_kind = 1, cubin_kind = 2, lto_kind = 8, tile_kind = 0x80, concat_kind = 0x100 };
enum Flag { lz4 = 0x2000, zstd = 0x8000, specific = 1 << 20, family = 1 << 21 };

inline string entry(int kind, int capability, string payload, int flags = 0, int version = 84) {
  string header(64, '\0');
  if ((flags & (lz4 | zstd)) != 0) {
    string packed(payload.size() + 1000, '\0');
    const auto size = static_cast<int>(payload.size());
    packed.resize((flags & zstd) != 0 ? LOADED(cuda_arch::zstd_files, ZSTD_compress)(
                                            packed.data(), size + 1000, payload.data(), size, 1)
                                      : LOADED(cuda_arch::lz4_files, LZ4_compress_default)(
                                            payload.data(), packed.data(), size, size + 1000));
    put(header, 16, 4, packed.size());
    put(header, 56, 8, payload.size());
    payload = packed;
  }
  payload.append(7 - (payload.size() + 7) % 8, '\0');
  put(header, 0, 2, kind);
  put(header, 4, 4, header.size());
  put(header, 8, 8, payload.size());
  put(header, 24, 2, version % 10);
  put(header, 26, 2, version / 10);
  put(header, 28, 4, capability);
  put(header, 40, 8, 0x11 | flags);
  return header + payload;
}

inline string real(int capability, const string& kernel = "k", int flags = 0) {
  return entry(cubin_kind, capability, cubin(capability, {{kernel}}), flags);
}

inline string virtual_(int capability, const string& kernel = "k", int version = 84) {
  return entry(ptx_kind, capability, ptx(std::to_string(capability), {{kernel, ptx_store}}), 0,
               version);
}

/// What --concat makes of machine code for each of `capabilities`.
inline string concatenated(const std::vector<int>& capabilities, const std::vector<Kernel>& code) {
  string table(8, '\0');
  put(table, 0, 4, capabilities.size());
  string payload;
  for (const int capability : capabilities) {
    string header = entry(cubin_kind, capability, cubin(capability, code)).substr(0, 64);
    put(header, 4, 4, payload.size());
    table += header;
    payload += cubin(capability, code);
  }
  string joined = entry(concat_kind, 0, payload, zstd).insert(64, table);
  put(joined, 4, 4, 64 + table.size());
  put(joined, 20, 4, 64);
  return joined;
}

inline string container(const string& entries) {
  string header(16, '\0');
  put(header, 0, 8, 0x00100001BA55ED50);
  put(header, 8, 8, entries.size());
  return header + entries;
}

inline string object(const string& containers) { return elf({{".nv_fatbin", containers}}); }

enum Tag { needed = 1, soname = 14, rpath = 15, runpath = 29 };

inline string library(const string& containers,
                      const std::vector<std::pair<Tag, string>>& tags = {},
                      const string& data = "") {
  string strings(1, '\0');
  string table;
  for (const auto& [tag, value] : tags) {
    table.append(16, '\0');
    put(table, table.size() - 16, 8, tag);
    put(table, table.size() - 8, 8, strings.size());
    strings += value + '\0';
  }
  return elf({{".dynstr", strings},
              {".rodata", data},
              {".nv_fatbin", containers},
              {".data", data},
              {".dynamic", table, 1}},
             shared_object);
}

inline string ar_member(string name, const string& bytes, bool is_thin = false) {
  string size = std::to_string(bytes.size());
  name.resize(48, ' ');
  size.resize(10, ' ');
  return name + size + "`\n" + (is_thin ? "" : bytes + string(bytes.size() % 2, '\n'));
}

inline string ar(const Named& members) {
  string file = "!<arch>\n";
  for (const auto& [name, bytes] : members) {
    file += ar_member(name + "/", bytes);
  }
  return file;
}

/// A folder that lasts as long as the test.
class Folder {
public:
  const string path = std::filesystem::canonical(testing::TempDir()).string() + "/inspect-" +
                      std::to_string(getpid());

  Folder() { std::filesystem::create_directories(path); }
  ~Folder() { std::filesystem::remove_all(path); }

  string write(const string& name, const string& bytes) const {
    const std::filesystem::path file = path + "/" + name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file.string();
  }
};

/// As the planner describes an A100, and an H100 with a driver for CUDA 12.4.
constexpr const char* gpu_lines =
    "cuda-arch-fact gpu &id=80&loads=80-real 80-virtual 75-virtual\n"
    "cuda-arch-fact gpu &id=90&loads=90a-real 90-real 90a-virtual 90-virtual 89-virtual "
    "86-virtual 80-virtual 75-virtual&ptx=8.4&unreadable=concat&runtime=12&runtime_ptx=8\n";

}  // namespace make
