#include <iostream>

#include "solve.hpp"

int main() try {
  // 2x + y = 5 and x - 3y = -8
  const my_project::Solution solution = my_project::solve({2, 1, 1, -3}, {5, -8});
  std::cout << "x = " << solution.x[0] << ", y = " << solution.x[1] << '\n';
  std::cout << "residual " << solution.residual << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
