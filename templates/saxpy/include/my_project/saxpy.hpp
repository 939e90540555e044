#pragma once

#include <vector>

namespace my_project {

// a * x + y, computed on the GPU. Throws std::invalid_argument if the sizes differ, and
// std::runtime_error if the GPU cannot be used.
std::vector<float> saxpy(float a, const std::vector<float>& x, const std::vector<float>& y);

}  // namespace my_project
