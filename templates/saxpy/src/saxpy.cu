#include "my_project/saxpy.hpp"

#include "device.cuh"

namespace my_project {
namespace {

__global__ void saxpy_kernel(float a, const float* x, float* y, std::size_t size) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < size) {
    y[i] += a * x[i];
  }
}

}  // namespace

std::vector<float> saxpy(float a, const std::vector<float>& x, const std::vector<float>& y) {
  if (x.size() != y.size()) {
    throw std::invalid_argument("saxpy: x and y differ in size");
  }
  if (x.empty()) {
    return {};
  }
  if (const std::string problem = cuda_arch::check_device(); !problem.empty()) {
    throw std::runtime_error(problem);
  }
  const DeviceBuffer<float> device_x(x);
  const DeviceBuffer<float> device_y(y);
  constexpr unsigned threads = 256;
  const auto blocks = static_cast<unsigned>((x.size() + threads - 1) / threads);
  saxpy_kernel<<<blocks, threads>>>(a, device_x.data(), device_y.data(), x.size());
  check(cudaGetLastError());
  return device_y.to_host();
}

}  // namespace my_project
