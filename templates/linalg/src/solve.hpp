#pragma once

#include <vector>

namespace my_project {

struct Solution {
  std::vector<double> x;
  // The length of A x - b.
  double residual;
};

// Solves A x = b, where `a` is square and row-major, as C++ arrays are. Throws
// std::invalid_argument if the sizes do not fit, std::domain_error if A is singular, and
// std::runtime_error if the GPU cannot be used.
Solution solve(const std::vector<double>& a, const std::vector<double>& b);

}  // namespace my_project
