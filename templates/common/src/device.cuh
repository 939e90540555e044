// Error checking, and an owner for GPU memory.
#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>
#include <cuda_arch/runtime.hpp>
#include <memory>
#include <stdexcept>
#include <vector>

namespace my_project {

// Throws with the cause and the fix, where CUDA would only say "no kernel image is available".
static inline void check(cudaError_t status) {
  if (status != cudaSuccess) {
    throw std::runtime_error(cuda_arch::explain(status));
  }
}

template <typename T>
class DeviceBuffer {
public:
  explicit DeviceBuffer(std::size_t size) : size_(size) {
    void* memory = nullptr;
    check(cudaMalloc(&memory, size * sizeof(T)));
    data_.reset(static_cast<T*>(memory));
  }

  explicit DeviceBuffer(const std::vector<T>& values) : DeviceBuffer(values.size()) {
    check(cudaMemcpy(data(), values.data(), size_ * sizeof(T), cudaMemcpyHostToDevice));
  }

  T* data() const { return data_.get(); }

  // Waits for the kernels before it, and so reports their errors too.
  std::vector<T> to_host() const {
    std::vector<T> values(size_);
    check(cudaMemcpy(values.data(), data(), size_ * sizeof(T), cudaMemcpyDeviceToHost));
    return values;
  }

private:
  struct Free {
    void operator()(T* memory) const { cudaFree(memory); }
  };
  std::unique_ptr<T, Free> data_;
  std::size_t size_;
};

}  // namespace my_project
