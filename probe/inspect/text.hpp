// Names come from other people's files. Whatever they hold, they stay text on a terminal and in
// JSON.
#pragma once

#include <cstdio>
#include <string>

namespace cuda_arch {

/// The length of the valid UTF-8 character at `at`, or 0.
inline std::size_t character_length(const std::string& text, std::size_t at) {
  const auto byte = [&](std::size_t index) -> unsigned {
    return at + index < text.size() ? static_cast<unsigned char>(text[at + index]) : 0;
  };
  if (byte(0) < 0x80) {
    return 1;
  }
  const std::size_t length = byte(0) >= 0xF0 ? 4 : byte(0) >= 0xE0 ? 3 : 2;
  unsigned code = byte(0) & (0xFFU >> length);
  for (std::size_t index = 1; index < length; ++index) {
    if ((byte(index) & 0xC0U) != 0x80) {
      return 0;
    }
    code = code << 6U | (byte(index) & 0x3FU);
  }
  constexpr unsigned least[] = {0, 0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = code >= 0xD800 && code < 0xE000;
  return byte(0) >= 0xC2 && code >= least[length] && code < 0x110000 && !is_surrogate ? length : 0;
}

/// With "?" for each control character and stray byte, and "..." past `limit` bytes.
inline std::string printable(const std::string& text, std::size_t limit = 900) {
  std::string shown;
  for (std::size_t at = 0; at < text.size();) {
    if (shown.size() >= limit) {
      return shown + "...";
    }
    const std::string character = text.substr(at, character_length(text, at));
    const bool is_control = character < " " || (character >= "\x7F" && character < "\xC2\xA0");
    shown += is_control ? "?" : character;
    at += character.empty() ? 1 : character.size();
  }
  return shown;
}

inline std::string json_string(const std::string& text) {
  std::string json = "\"";
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t length = character_length(text, at);
    if (length == 0) {
      json += "\\ufffd";
    } else if (length == 1 && (text[at] < ' ' || text[at] == '"' || text[at] == '\\')) {
      char escaped[16];
      std::snprintf(escaped, sizeof escaped, "\\u%04x", text[at]);
      json += escaped;
    } else {
      json.append(text, at, length);
    }
    at += length == 0 ? 1 : length;
  }
  return json + "\"";
}

}  // namespace cuda_arch
