// PTX, which is text. It starts with lines such as ".version 9.0" and ".target sm_90a".
#pragma once

#include <cctype>

#include "contents.hpp"

namespace cuda_arch {

/// False if `file` is not PTX.
inline bool describe_ptx(Image& image, const Region& file) {
  std::string text = "\n" + file.peek(0, 4096);
  text.resize(std::strlen(text.c_str()));
  const std::size_t version = text.find("\n.version ");
  const std::size_t target = text.find("\n.target sm_");
  if (version == std::string::npos || target == std::string::npos) {
    return false;
  }
  image.form = Form::ptx;
  image.ptx_version = Version::parse(&text[version + std::strlen("\n.version ")]);
  image.set_target(&text[target + std::strlen("\n.target sm_")]);
  image.set_plain_payload(file);
  return true;
}

/// What a kernel's body is, given what it was before `line`.
inline Body with_ptx_line(Body body, const std::string& line) {
  const std::string operation = line.substr(0, line.find_first_of(" \t;.,"));
  if (operation == "trap" || operation == "brkpt" || contains(line, "__assertfail")) {
    return Body::traps;
  }
  if (operation == "call") {
    return body == Body::traps ? body : Body::calls;
  }
  // What is left of a call's further lines, a label or a comment is no instruction.
  const bool is_instruction =
      contains(line, ";") &&
      (line[0] == '@' || std::islower(static_cast<unsigned char>(line[0])) != 0);
  const bool is_idle = has_word("ret exit mov ld cvt cvta add", operation) ||
                       starts_with(line, "st.param") || starts_with(line, "st.local");
  return is_instruction && !is_idle ? Body::works : body;
}

inline void read_ptx(Contents& contents, const std::string& text, Depth depth) {
  bool is_in_kernel = false;
  for (std::size_t at = 0; at < text.size();) {
    const bool is_directive = text[at] == '.';
    if (!is_directive && !is_in_kernel) {
      at = text.find("\n.", at);
      at += at != std::string::npos ? 1 : 0;
      continue;
    }
    std::string line = next_piece(text, at, '\n');
    if (const std::size_t entry = line.find(".entry ");
        is_directive && entry != std::string::npos) {
      Kernel& kernel = contents.kernels.add();
      kernel.name = line.substr(entry + 7, line.find_first_of("( \r", entry + 7) - entry - 7);
      kernel.body = Body::empty;
      is_in_kernel = depth == Depth::bodies;
      contents.has_code = true;
    } else if (is_directive && !starts_with(line, ".extern") &&
               (contains(line, ".func ") || contains(line, ".global ") ||
                contains(line, ".const "))) {
      is_in_kernel = false;
      contents.has_code = contents.has_code || !contains(line, "[1];");
    } else if (is_in_kernel) {
      Body& body = contents.kernels[contents.kernels.size() - 1].body;
      body = with_ptx_line(body, line.erase(0, line.find_first_not_of(" \t{")));
      is_in_kernel = body != Body::works;
    }
    if (contents.has_code && depth == Depth::outline) {
      return;
    }
  }
}

}  // namespace cuda_arch
