// What a file holds: containers, one for each source file, and in each an image for every target.
#pragma once

#include "bytes.hpp"
#include "list.hpp"

namespace cuda_arch {

/// A version of CUDA or of PTX. 0.0 stands for none, or not known.
struct Version {
  static constexpr int any_minor = 999;
  int high = 0;
  int low = 0;

  /// "12.4"; or "12", which is above every 12.x.
  static Version parse(const char* text) {
    char* rest = nullptr;
    const int high = static_cast<int>(std::strtoul(text, &rest, 10) % 1000);
    const auto low = *rest == '.' ? std::strtoul(rest + 1, nullptr, 10) % 1000 : any_minor;
    return {high, high == 0 ? 0 : static_cast<int>(low)};
  }

  explicit operator bool() const { return high != 0; }
  bool operator<(Version other) const {
    return high != other.high ? high < other.high : low < other.low;
  }
  bool exceeds(Version limit) const { return limit && limit < *this; }
  void raise_to(Version other) { *this = *this < other ? other : *this; }
  std::string text() const {
    return high == 0 ? "" : std::to_string(high) + "." + std::to_string(low);
  }
};

enum class Form { machine_code, ptx, lto, tile, unknown };
enum class Compression { none, lz4, zstd, unknown };

struct Image {
  Form form = Form::unknown;
  int capability = 0;
  /// 'a', 'f' or 0.
  char suffix = 0;
  Version ptx_version;
  /// Its share of the file, header included.
  Offset shipped_size = 0;

  /// Its bytes as they are stored. With `--concat`, several images share them.
  Region payload;
  Compression compression = Compression::none;
  bool is_concatenated = false;
  Offset unpacked_payload_size = 0;
  /// Where it lies in the unpacked payload.
  Offset offset = 0;
  Offset size = 0;

  void set_target(std::uint64_t number, char letter) {
    if (number < 10 || number > 999) {
      throw Unreadable{"is damaged: it names the target " + std::to_string(number)};
    }
    capability = static_cast<int>(number);
    suffix = letter == 'a' || letter == 'f' ? letter : '\0';
  }

  /// From text such as "90a".
  void set_target(const char* text) {
    char* rest = nullptr;
    const std::uint64_t number = std::strtoull(text, &rest, 10);
    set_target(number, *rest);
  }

  void set_plain_payload(const Region& bytes) {
    payload = bytes;
    shipped_size = unpacked_payload_size = size = bytes.size();
  }

  std::string target() const {
    return std::to_string(capability).append(suffix != 0 ? 1 : 0, suffix);
  }

  /// In the planner's form: 90a-real, 90-virtual.
  std::string name() const {
    constexpr const char* forms[] = {"-real", "-virtual", "-lto", "-tile"};
    return form == Form::unknown ? "unknown" : target() + forms[static_cast<int>(form)];
  }

  /// What a driver must be able to undo: words from lz4, zstd and concat.
  std::string packing() const {
    constexpr const char* names[] = {"", "lz4", "zstd", ""};
    std::string words = names[static_cast<int>(compression)];
    add_word(words, is_concatenated ? "concat" : "");
    return words;
  }
};

/// A linked file holds relocatable code twice: as each source gave it, and as the device linker
/// joined it. The sources' containers are the ones to judge, since the driver links them again
/// where the joined code does not fit.
enum class Linkage { whole, joined, source_of_joined };

struct Container {
  List<Image> images;
  /// All of it, headers included.
  Region bytes;
  Linkage linkage = Linkage::whole;
  /// The member of the static library that it is in.
  std::string member;

  // The rest is known only once its images were opened (examine.hpp).
  bool is_examined = false;
  /// Nothing in it can be called, so it cannot fail to run.
  bool is_hollow = false;
  /// It is small enough for that, and could not be opened to tell.
  bool may_be_hollow = false;
  /// The toolkit that its machine code names.
  Version toolkit;
  bool is_named = false;
  /// Mangled names, separated by spaces.
  std::string kernels;
  /// The library without which it could not be opened.
  std::string lacking;
  /// Lines of "<GPU's id>\t<kernel>", for each kernel that this GPU would get without its body.
  std::string emptied;
  bool is_compared = false;
  std::uint64_t fingerprint = 0;

  /// Each once, separated by spaces.
  std::string image_names() const {
    std::string names;
    for (const Image& image : images) {
      add_word(names, image.name());
    }
    return names;
  }

  std::string packing() const {
    std::string words;
    for (const char* word : {"lz4", "zstd", "concat"}) {
      for (const Image& image : images) {
        add_word(words, contains(image.packing(), word) ? word : "");
      }
    }
    return words;
  }

  Version ptx_version() const {
    Version newest;
    for (const Image& image : images) {
      newest.raise_to(image.ptx_version);
    }
    return newest;
  }

  /// Whether all its code is `a` or `f`, which a program calls only on the GPUs that it is for.
  bool is_specific() const {
    for (const Image& image : images) {
      if (image.suffix == 0) {
        return false;
      }
    }
    return true;
  }
};

/// Linking fails once a file's code and data pass 2 GB.
constexpr Offset nearly_too_large = (Offset{1} << 31U) / 10 * 9;

/// A program, a library, an object, or device code by itself.
struct Binary {
  List<Container> containers;
  /// A program or a shared library.
  bool is_linked = false;
  bool is_program = false;
  bool is_archive = false;
  /// The processor that an ELF file is for.
  int machine = 0;
  std::string soname;
  List<std::string> needed;
  /// Folders, separated by colons.
  std::string rpath;
  std::string runpath;

  /// Whether `container` is one of those that decide if the file runs.
  bool counts(const Container& container) const {
    return !container.is_hollow && !container.images.empty() &&
           (container.linkage != Linkage::joined || !has_sources);
  }
  /// Whether it has the sources of what the device linker joined.
  bool has_sources = false;
  /// The newest that its machine code names.
  Version toolkit;

  Container& add(const Region& bytes, const std::string& member) {
    constexpr std::size_t limit = 200000;
    if (containers.size() == limit) {
      throw Unreadable{"has more than 200,000 containers of device code, which is the limit",
                       Unreadable::past_limit};
    }
    Container& container = containers.add();
    container.bytes = bytes;
    container.member = member;
    return container;
  }
};

}  // namespace cuda_arch
