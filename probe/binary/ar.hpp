// The members of a static library or a Debian package: GNU's, Microsoft's, BSD's, and thin ones.
#pragma once

#include "bytes.hpp"

namespace cuda_arch {

inline bool is_ar(const std::string& start) {
  return starts_with(start, "!<arch>\n") || starts_with(start, "!<thin>\n");
}

class ArMembers {
public:
  std::string name;
  Region bytes;

  explicit ArMembers(const Region& file) : file_(file), is_thin_(file.peek(0, 8) == "!<thin>\n") {}

  /// Moves to the next member that is a file. False at the end.
  bool next() {
    while (offset_ < file_.size()) {
      const std::string header = file_.read(offset_, header_size, "a member's header").text;
      if (header.compare(58, 2, "`\n") != 0) {
        throw Unreadable{"is damaged: an archive member's header is not where it should be"};
      }
      name = header.substr(0, 16);
      const bool is_table = name[0] == '/' && (name[1] < '0' || name[1] > '9');
      const Offset size =
          is_thin_ && !is_table ? 0 : std::strtoull(header.substr(48, 10).c_str(), nullptr, 10);
      bytes = file_.part(offset_ + header_size, size, "an archive member");
      offset_ += header_size + size + size % 2;
      if (starts_with(name, "// ")) {
        long_names_ = bytes.peek(0, std::size_t{16} << 20U);
      } else if (!is_table) {
        find_name();
        return true;
      }
    }
    return false;
  }

  /// The member's bytes, which a thin archive leaves in a file beside it.
  Region contents() const { return is_thin_ ? Region(file_.source().neighbour(name)) : bytes; }

private:
  static constexpr std::size_t header_size = 60;

  void find_name() {
    if (starts_with(name, "#1/")) {
      const Offset length = std::strtoull(&name[3], nullptr, 10);
      name = bytes.part(0, length, "a member's name").string_at(0, 1024);
      bytes = bytes.from(length, "an archive member");
      return;
    }
    if (name[0] == '/') {
      const Offset start = std::strtoull(&name[1], nullptr, 10);
      name = start < long_names_.size() ? long_names_.substr(start, 1024) : "";
    }
    name.resize(std::strcspn(name.c_str(), "\n"));
    name.resize(name.find_last_not_of("/ ") + 1);
  }

  Region file_;
  bool is_thin_;
  Offset offset_ = 8;
  std::string long_names_;
};

}  // namespace cuda_arch
