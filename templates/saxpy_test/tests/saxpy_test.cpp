#include "my_project/saxpy.hpp"

#include <iostream>

int main() try {
  // The size is no multiple of a block, so the last block's bounds check is exercised.
  std::vector<float> x(1000);
  for (std::size_t i = 0; i < x.size(); ++i) {
    x[i] = static_cast<float>(i);
  }
  const std::vector<float> result = my_project::saxpy(2, x, std::vector<float>(x.size(), 1));
  for (std::size_t i = 0; i < x.size(); ++i) {
    if (result.at(i) != 2 * x[i] + 1) {
      std::cerr << "element " << i << " is " << result[i] << '\n';
      return 1;
    }
  }
  std::cout << result.size() << " values are right\n";
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
