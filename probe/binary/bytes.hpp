// Bytes come through an interface and are read a few at a time, never beyond their end. So a
// library of a gigabyte costs no memory, and a damaged one cannot lead a reader astray.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <string>

namespace cuda_arch {

using Offset = std::uint64_t;

/// Why a file cannot be read, worded to follow the file's name.
struct Unreadable {
  enum Kind {
    damaged,  ///< or absent
    past_limit,
    other_format,    ///< it is no kind of file that can hold device code
    not_understood,  ///< it may hold device code, in a form that is not known here
    needs_library,   ///< `reason` is the name of a library that this machine lacks
  };
  std::string reason;
  Kind kind = damaged;
};

inline bool starts_with(const std::string& text, const char* start) {
  return std::strncmp(text.c_str(), start, std::strlen(start)) == 0;
}

inline bool ends_with(const std::string& text, const char* end) {
  const std::size_t length = std::strlen(end);
  return text.size() >= length && text.compare(text.size() - length, length, end) == 0;
}

inline bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

/// The piece of `text` from `at` to the next `separator`. Moves `at` past that.
inline std::string next_piece(const std::string& text, std::size_t& at, char separator) {
  const std::size_t start = at;
  const std::size_t found = text.find(separator, start);
  at = (found == std::string::npos ? text.size() : found) + 1;
  return text.substr(start, at - 1 - start);
}

/// Whether `list`, whose words are separated by spaces, has `word`.
inline bool has_word(const std::string& list, const std::string& word) {
  return contains(" " + list + " ", " " + word + " ");
}

inline void add_word(std::string& list, const std::string& word) {
  if (!word.empty() && !has_word(list, word)) {
    list += list.empty() ? word : " " + word;
  }
}

/// A copy of some header. All the formats read here are little-endian.
struct Bytes {
  std::string text;

  std::uint64_t number(std::size_t offset, std::size_t width) const {
    if (offset + width > text.size()) {
      throw Unreadable{"is damaged: a header is too short"};
    }
    const char* const bytes = text.data() + offset;
    std::uint64_t value = 0;
    for (std::size_t i = width; i > 0; --i) {
      value = value << 8U | static_cast<unsigned char>(bytes[i - 1]);
    }
    return value;
  }
};

/// A file, some memory, or a member of an archive.
class Source {
public:
  Source() = default;
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  virtual ~Source() = default;

  virtual Offset size() const = 0;
  /// The caller keeps within size().
  virtual void read(Offset offset, char* into, std::size_t count) = 0;
  /// The file that a thin archive names. It lives as long as this one.
  virtual Source& neighbour(const std::string& /*name*/) {
    throw Unreadable{"is a thin archive, which only names its objects", Unreadable::not_understood};
  }
};

class MemorySource : public Source {
public:
  std::string bytes;

  Offset size() const override { return bytes.size(); }
  void read(Offset offset, char* into, std::size_t count) override {
    std::memcpy(into, bytes.data() + offset, count);
  }
};

/// A stretch of a source, which must outlive it.
class Region {
public:
  Region() = default;
  explicit Region(Source& source) : source_(&source), size_(source.size()) {}

  Offset size() const { return size_; }
  /// Where it starts in its source.
  Offset start() const { return start_; }
  Source& source() const { return *source_; }

  /// `what` names the part for the message, should it not fit.
  Region part(Offset offset, Offset size, const char* what) const {
    if (offset > size_ || size > size_ - offset) {
      throw Unreadable{std::string("is cut off or damaged: ") + what + " runs past the end"};
    }
    Region inner = *this;
    inner.start_ += offset;
    inner.size_ = size;
    return inner;
  }

  Region from(Offset offset, const char* what) const { return part(offset, size_ - offset, what); }

  Bytes read(Offset offset, std::size_t size, const char* what) const {
    const Offset position = part(offset, size, what).start_;
    Bytes bytes;
    if (size > 0) {
      bytes.text.resize(size);
      source_->read(position, bytes.text.data(), size);
    }
    return bytes;
  }

  /// Up to `size` bytes from `offset`; fewer at the end.
  std::string peek(Offset offset, std::size_t size) const {
    const Offset left = offset < size_ ? size_ - offset : 0;
    return left == 0 ? std::string() : read(offset, left < size ? left : size, "").text;
  }

  /// The text from `offset` to the next zero, cut to `limit` characters.
  std::string string_at(Offset offset, std::size_t limit) const {
    constexpr std::size_t usual = 256;
    std::string text = peek(offset, limit < usual ? limit : usual);
    if (limit > usual && std::strlen(text.c_str()) == usual) {
      text = peek(offset, limit);
    }
    text.resize(std::strlen(text.c_str()));
    return text;
  }

private:
  Source* source_ = nullptr;
  Offset start_ = 0;
  Offset size_ = 0;
};

}  // namespace cuda_arch
