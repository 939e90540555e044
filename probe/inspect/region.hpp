// A stretch of a file, read a few bytes at a time and never beyond its end, so that a library of
// half a gigabyte costs no memory and a damaged one cannot lead the reader astray.
#pragma once

#include <cstdint>
#include <cstdio>
#include <string>

namespace cuda_arch {

inline bool starts_with(const std::string& text, const char* start) {
  return text.rfind(start, 0) == 0;
}

// Thrown with the reason why a file cannot be read, worded to follow the file's name.
struct Unreadable {
  std::string reason;
};

// A copy of some header's bytes. All the formats read here are little-endian.
class Bytes {
public:
  explicit Bytes(std::string bytes) : bytes_(std::move(bytes)) {}

  std::uint64_t number(std::size_t offset, std::size_t width) const {
    std::uint64_t value = 0;
    for (std::size_t i = width; i > 0; --i) {
      value = value << 8U | static_cast<unsigned char>(bytes_.at(offset + i - 1));
    }
    return value;
  }

  const std::string& text() const { return bytes_; }

private:
  std::string bytes_;
};

class Region {
public:
  explicit Region(std::FILE* file) : file_(file) {
    seek(0, SEEK_END);
#ifdef _WIN32
    size_ = _ftelli64(file);
#else
    size_ = ftello(file);
#endif
  }

  std::uint64_t size() const { return size_; }

  // `what` names the part for the message, should it not fit.
  Region part(std::uint64_t offset, std::uint64_t size, const char* what) const {
    if (offset > size_ || size > size_ - offset) {
      throw Unreadable{std::string("is cut off or damaged: ") + what + " runs past the end"};
    }
    Region inner = *this;
    inner.start_ += offset;
    inner.size_ = size;
    return inner;
  }

  Bytes read(std::uint64_t offset, std::size_t size, const char* what) const {
    seek(part(offset, size, what).start_, SEEK_SET);
    std::string bytes(size, '\0');
    if (std::fread(bytes.data(), 1, size, file_) != size) {
      throw Unreadable{"cannot be read"};
    }
    return Bytes(std::move(bytes));
  }

  // Up to `size` bytes from `offset`; fewer at the end.
  std::string peek(std::uint64_t offset, std::size_t size) const {
    const std::uint64_t left = offset < size_ ? size_ - offset : 0;
    return left == 0 ? "" : read(offset, left < size ? left : size, "").text();
  }

private:
  void seek(std::uint64_t offset, int origin) const {
#ifdef _WIN32
    const int status = _fseeki64(file_, static_cast<long long>(offset), origin);
#else
    const int status = fseeko(file_, static_cast<off_t>(offset), origin);
#endif
    if (status != 0) {
      throw Unreadable{"is not a regular file"};
    }
  }

  std::FILE* file_;
  std::uint64_t start_ = 0;
  std::uint64_t size_ = 0;
};

}  // namespace cuda_arch
