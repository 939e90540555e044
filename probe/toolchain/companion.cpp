// Stands for a project's C++ code (cmake/facts/trial.cmake). Each line makes some release of GCC
// call a function that the libraries of earlier ones lack.

#include <iostream>
#include <vector>

namespace {
void say(const char* word) noexcept { std::cout << word; }
}  // namespace

int main(int count, char** words) try {
  const std::vector<char*> copy(words, words + count);
  say(copy.front());
  return 0;
} catch (...) {
  return 1;
}
