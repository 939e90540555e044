// Reports facts to the CMake side, in the form that cmake/support/record.cmake reads.
#pragma once

#include <cstdio>
#include <cstring>

namespace cuda_arch {

// One line, "cuda-arch-fact <topic> &key=value...". It goes out in a single write that fits a
// pipe's buffer, so that neither other probes nor a driver's own output can tear it.
class Record {
public:
  explicit Record(const char* topic)
      : size_(std::snprintf(line_, sizeof line_, "\ncuda-arch-fact %s ", topic)) {}

  Record& text(const char* key, const char* value) {
    append("&");
    append(key);
    append("=");
    for (; value != nullptr && *value != '\0'; ++value) {
      char piece[4] = {*value, '\0'};
      if (std::strchr("%&;[]\\\n\r", *value) != nullptr) {
        std::snprintf(piece, sizeof piece, "%%%02X", static_cast<unsigned char>(*value));
      }
      append(piece);
    }
    return *this;
  }

  Record& number(const char* key, long long value) {
    char digits[24];
    std::snprintf(digits, sizeof digits, "%lld", value);
    return text(key, digits);
  }

  void send() {
    line_[size_] = '\n';
    std::fwrite(line_, 1, size_ + 1, stderr);
    std::fflush(stderr);
  }

private:
  void append(const char* piece) {
    const std::size_t length = std::strlen(piece);
    if (size_ + length < sizeof line_) {
      std::memcpy(line_ + size_, piece, length + 1);
      size_ += length;
    }
  }

  char line_[4000] = {};
  std::size_t size_;
};

}  // namespace cuda_arch
