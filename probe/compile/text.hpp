// Small files and words, without the stream headers, which would double the time of the build.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace cuda_arch {

/// Empty if the file cannot be read.
inline std::string read_text(const std::string& path) {
  std::string text;
  if (std::FILE* const file = std::fopen(path.c_str(), "r")) {
    char block[4096];
    for (std::size_t size = 0; (size = std::fread(block, 1, sizeof block, file)) > 0;) {
      text.append(block, size);
    }
    std::fclose(file);
  }
  return text;
}

/// The pieces between any of `separators`, without the empty ones.
inline std::vector<std::string> split(const std::string& text, const char* separators) {
  std::vector<std::string> pieces;
  for (std::size_t at = 0; (at = text.find_first_not_of(separators, at)) != std::string::npos;) {
    const std::size_t end = std::min(text.find_first_of(separators, at), text.size());
    pieces.push_back(text.substr(at, end - at));
    at = end;
  }
  return pieces;
}

inline bool starts_with(const std::string& text, const char* start) {
  return text.rfind(start, 0) == 0;
}

inline bool is_one_of(const std::string& word, std::initializer_list<const char*> choices) {
  return std::find(choices.begin(), choices.end(), word) != choices.end();
}

inline std::string file_name(const std::string& path) { return path.substr(path.rfind('/') + 1); }

/// The number after `key` at the start of a line, or `fallback`.
inline double number_after(const std::string& text, const std::string& key, double fallback) {
  const std::size_t at = ("\n" + text).find("\n" + key);
  if (at == std::string::npos) {
    return fallback;
  }
  const char* const digits = text.c_str() + at + key.size();
  char* end = nullptr;
  const double number = std::strtod(digits, &end);
  return end == digits ? fallback : number;
}

}  // namespace cuda_arch
