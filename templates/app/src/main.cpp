#include <iostream>

#include "my_project/saxpy.hpp"

int main() try {
  for (const float value : my_project::saxpy(2, {1, 2, 3}, {10, 20, 30})) {
    std::cout << value << '\n';
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
