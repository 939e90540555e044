#include "solve.hpp"

#include <cmath>
#include <iostream>
#include <stdexcept>

namespace {

// The matrix is not symmetric, so mixing up rows and columns gives another answer.
bool solves_a_known_system() {
  const my_project::Solution solution = my_project::solve({0, 2, 1, 4, 1, -1, 3, 5, 7}, {7, 3, 34});
  bool right = solution.residual < 1e-12;
  for (int i = 0; i < 3; ++i) {
    std::cout << "x[" << i << "] = " << solution.x[i] << '\n';
    right = right && std::abs(solution.x[i] - (i + 1)) < 1e-12;
  }
  return right;
}

bool refuses_a_singular_matrix() {
  try {
    my_project::solve({1, 2, 2, 4}, {1, 1});
  } catch (const std::domain_error&) {
    return true;
  }
  return false;
}

}  // namespace

int main() try {
  return solves_a_known_system() && refuses_a_singular_matrix() ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
