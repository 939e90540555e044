// Kernels by name: as people write them, as --allow matches them, and as NVIDIA's libraries have
// them.
#pragma once

#include <algorithm>
#include <cctype>
#include <vector>

#if __has_include(<cxxabi.h>)
#include <cxxabi.h>
#endif

#include "../binary/bytes.hpp"

namespace cuda_arch {

inline std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> pieces;
  for (std::size_t at = 0; at < text.size();) {
    pieces.push_back(next_piece(text, at, separator));
  }
  return pieces;
}

/// "ns::fill" from _ZN2ns4fillI..., read without a demangler.
inline std::string leading_name(const std::string& mangled) {
  std::string name;
  const bool is_nested = starts_with(mangled, "_ZN");
  for (std::size_t at = is_nested ? 3 : 2; starts_with(mangled, "_Z") && at < mangled.size();) {
    at += mangled[at] == 'L' ? 1 : 0;
    char* rest = nullptr;
    const std::size_t length = std::strtoul(&mangled[at], &rest, 10);
    at = rest - mangled.c_str();
    if (length == 0 || length > mangled.size() - at) {
      break;
    }
    if (const std::string part = mangled.substr(at, length); !starts_with(part, "_GLOBAL__N")) {
      name += (name.empty() ? "" : "::") + part;
    }
    at = is_nested ? at + length : mangled.size();
  }
  return name.empty() ? mangled : name;
}

/// The C++ library's demangler refuses very long names, which then lose their arguments.
inline std::string demangled(const std::string& mangled) {
#if __has_include(<cxxabi.h>)
  if (char* const text = starts_with(mangled, "_Z")
                             ? abi::__cxa_demangle(mangled.c_str(), nullptr, nullptr, nullptr)
                             : nullptr) {
    const std::string name = text;
    std::free(text);
    return name.substr(starts_with(name, "void ") ? 5 : 0);
  }
#endif
  return leading_name(mangled);
}

/// Whether `pattern`, with `*` and `?`, matches whole identifiers somewhere in `name`.
inline bool matches_within(const std::string& pattern, const std::string& name) {
  const auto is_word = [&](std::size_t at) {
    return at < name.size() &&
           (std::isalnum(static_cast<unsigned char>(name[at])) != 0 || name[at] == '_');
  };
  const auto is_edge = [&](std::size_t at) { return !is_word(at - 1) || !is_word(at); };
  // Where in the name the part of the pattern that was read so far can end.
  std::string ends(name.size() + 1, 0);
  for (std::size_t at = 0; at <= name.size(); ++at) {
    ends[at] = static_cast<char>(is_edge(at));
  }
  for (const char wanted : pattern) {
    if (wanted == '*') {
      std::fill(std::find(ends.begin(), ends.end(), 1), ends.end(), 1);
      continue;
    }
    for (std::size_t at = name.size(); at > 0; --at) {
      ends[at] = static_cast<char>(ends[at - 1] != 0 && (wanted == '?' || wanted == name[at - 1]));
    }
    ends[0] = 0;
  }
  for (std::size_t at = 0; at <= name.size(); ++at) {
    if (ends[at] != 0 && is_edge(at)) {
      return !pattern.empty();
    }
  }
  return false;
}

/// A kernel's arguments count only for a pattern that spells some.
inline bool is_allowed(const std::vector<std::string>& patterns, const std::string& mangled) {
  return std::any_of(patterns.begin(), patterns.end(), [&](const std::string& pattern) {
    const bool has_arguments = pattern.find_first_of("<(") != std::string::npos;
    return starts_with(pattern, "_Z")
               ? matches_within(pattern, mangled)
               : matches_within(pattern,
                                has_arguments ? demangled(mangled) : leading_name(mangled));
  });
}

/// CUB puts this into every source that includes it, to ask which image was loaded.
inline bool is_placeholder(const std::string& mangled) {
  return contains(mangled, "3cub") && contains(mangled, "11EmptyKernel");
}

/// Whether the name is of a kind that cuBLAS, cuSOLVER, cuSPARSE or cuDNN build for some GPUs only.
inline bool is_nvidia_kernel(const std::string& mangled) {
  static const std::vector<std::string> marks = split(
      "xmma__5x_ _xmma_ _ZN4xmma _ZN5cudnn _5x_cudnn _5x_cublas cask_cublas cask_cudnn cublasLt_ "
      "_ZN8cublasLt 20syherk_kernel_ldgsts cuds_symv_ fermiPlus gemm_128x128x8_NN "
      "getrf_wo_pivot_params_ "
      "11getrf_pivot 11getrf_schur 6kernel7EllGemm _ZN8internal5gemvx _ZN9cutlass1x",
      ' ');
  const std::string generation = mangled.substr(0, mangled.find('_'));
  if (has_word("maxwell pascal volta turing ampere", generation)) {
    return contains(mangled, "gemm_") || contains(mangled, "cudnn");
  }
  // Such as Kernel2<cutlass_80_simt_sgemm...>. CUTLASS's own generator puts no capability
  // there, and nor do those who name their kernels for its versions, as in cutlass_3x_gemm.
  const std::size_t cutlass = mangled.find("cutlass_");
  if (starts_with(mangled, "_ZN7cutlass") && cutlass != std::string::npos &&
      std::strspn(&mangled[cutlass + 8], "0123456789") >= 2) {
    return true;
  }
  return std::any_of(marks.begin(), marks.end(),
                     [&](const std::string& mark) { return contains(mangled, mark); });
}

}  // namespace cuda_arch
