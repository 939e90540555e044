// Compares two outputs line by line: numbers within a tolerance, and all else exactly.
#pragma once

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <sstream>
#include <string>

namespace cuda_arch {

// The length of the decimal number at `text`, or 0. Digits inside a word, as in a hash, are none.
inline std::size_t number_length(const std::string& line, std::size_t at) {
  const auto is_word = [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0;
  };
  const std::size_t digits = line.find_first_not_of("+-.", at);
  if ((at > 0 && is_word(line[at - 1])) || digits == std::string::npos ||
      std::isdigit(static_cast<unsigned char>(line[digits])) == 0 ||
      line.compare(digits, 2, "0x") == 0) {
    return 0;
  }
  char* end = nullptr;
  const double value = std::strtod(&line[at], &end);
  return std::isfinite(value) ? end - &line[at] : 0;
}

// The tolerance is relative, and absolute below 1. Whole numbers on both sides must be equal.
inline bool lines_agree(const std::string& left, const std::string& right, double tolerance) {
  std::size_t i = 0;
  std::size_t j = 0;
  while (i < left.size() && j < right.size()) {
    const std::string a = left.substr(i, number_length(left, i));
    const std::string b = right.substr(j, number_length(right, j));
    if (a.empty() || b.empty() || (a + b).find_first_of(".eE") == std::string::npos) {
      if (left[i++] != right[j++]) {
        return false;
      }
      continue;
    }
    const double x = std::strtod(a.c_str(), nullptr);
    const double y = std::strtod(b.c_str(), nullptr);
    if (std::fabs(x - y) > tolerance * std::max({1.0, std::fabs(x), std::fabs(y)})) {
      return false;
    }
    i += a.size();
    j += b.size();
  }
  return i == left.size() && j == right.size();
}

// Prints the first lines that differ, and gives how many do.
inline int count_differences(const std::string& optimised, const std::string& debug,
                             double tolerance) {
  constexpr int most_shown = 10;
  std::istringstream left(optimised);
  std::istringstream right(debug);
  int differences = 0;
  for (int line = 1; left.peek() != EOF || right.peek() != EOF; ++line) {
    std::string a = "(no more output)";
    std::string b = a;
    if (left.peek() != EOF) {
      std::getline(left, a);
    }
    if (right.peek() != EOF) {
      std::getline(right, b);
    }
    if (!lines_agree(a, b, tolerance) && ++differences <= most_shown) {
      std::printf("line %d\n  optimised: %s\n  with -G:   %s\n", line, a.c_str(), b.c_str());
    }
  }
  return differences;
}

}  // namespace cuda_arch
