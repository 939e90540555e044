// Runs checks on each visible GPU and reports what happened. cmake/plan/validation.cmake judges.
#pragma once

#include <cuda_runtime.h>

#include <cmath>
#include <initializer_list>
#include <string>
#include <vector>

#include "../common/record.hpp"

namespace cuda_arch {

struct Failure {
  std::string detail;
  int cuda_error = 0;
};

struct Skip {
  std::string detail;
};

inline void check(cudaError_t status, const char* what) {
  if (status != cudaSuccess) {
    throw Failure{std::string(what) + ": " + cudaGetErrorString(status), status};
  }
}

inline void finish_kernel() {
  check(cudaGetLastError(), "launching the kernel");
  check(cudaDeviceSynchronize(), "running the kernel");
}

template <typename T>
class DeviceArray {
public:
  // Filled with bytes that read as NaN, so that an element that is never written cannot pass.
  explicit DeviceArray(std::size_t size) : size_(size) {
    check(cudaMalloc(&data_, size * sizeof(T)), "cudaMalloc");
    check(cudaMemset(data_, 0xFF, size * sizeof(T)), "cudaMemset");
  }

  explicit DeviceArray(const std::vector<T>& values) : DeviceArray(values.size()) {
    check(cudaMemcpy(data_, values.data(), size_ * sizeof(T), cudaMemcpyHostToDevice),
          "cudaMemcpy");
  }

  DeviceArray(const DeviceArray&) = delete;
  DeviceArray& operator=(const DeviceArray&) = delete;
  ~DeviceArray() { cudaFree(data_); }

  T* get() const { return data_; }

  std::vector<T> download() const {
    std::vector<T> values(size_);
    check(cudaMemcpy(values.data(), data_, size_ * sizeof(T), cudaMemcpyDeviceToHost),
          "cudaMemcpy");
    return values;
  }

private:
  T* data_ = nullptr;
  std::size_t size_;
};

// Whole numbers from -4 to 4. Every type holds them, and their sums of products, exactly.
template <typename T>
std::vector<T> small_integers(std::size_t size, unsigned seed) {
  std::vector<T> values(size);
  for (T& value : values) {
    seed = seed * 1664525U + 1013904223U;
    value = static_cast<T>(static_cast<float>(static_cast<int>((seed >> 16U) % 9) - 4));
  }
  return values;
}

// Compares every element with `expected(index)`.
template <typename T, typename Expected>
std::string expect_values(const std::vector<T>& got, Expected expected) {
  for (std::size_t i = 0; i < got.size(); ++i) {
    const auto value = static_cast<double>(got[i]);
    const auto wanted = static_cast<double>(expected(i));
    if (value != wanted) {
      char text[120];
      std::snprintf(text, sizeof text, "element %zu is %.17g, and the CPU gives %.17g", i, value,
                    wanted);
      throw Failure{text};
    }
  }
  return std::to_string(got.size()) + " values agree with the CPU";
}

// Compares with the column-major product of A transposed, which has `rows` rows, and B. Both are
// small_integers() from their seeds, in columns of `depth`.
template <typename T>
std::string expect_product(const std::vector<T>& got, std::size_t rows, std::size_t depth,
                           unsigned seed_a, unsigned seed_b) {
  const std::vector<float> a = small_integers<float>(rows * depth, seed_a);
  const std::vector<float> b = small_integers<float>(got.size() / rows * depth, seed_b);
  return expect_values(got, [&](std::size_t index) {
    float sum = 0;
    for (std::size_t k = 0; k < depth; ++k) {
      sum += a[index % rows * depth + k] * b[index / rows * depth + k];
    }
    return sum;
  });
}

struct Gpu {
  int index;
  int capability;
};

struct Check {
  const char* group;
  const char* name;
  // Gives a few words on what was seen, or throws.
  std::string (*run)(const Gpu&);
};

inline void run_check(const Check& item, const Gpu& gpu, const char* gpu_name) {
  Record record("check");
  record.number("gpu", gpu.index).text("name", gpu_name).number("capability", gpu.capability);
  record.text("check", item.name);
  try {
    check(cudaSetDevice(gpu.index), "opening the GPU");
    check(cudaFree(nullptr), "opening the GPU");
    const std::string detail = item.run(gpu);
    record.text("result", "passed").text("detail", detail.c_str());
  } catch (const Skip& skip) {
    record.text("result", "skipped").text("detail", skip.detail.c_str());
  } catch (const Failure& failure) {
    record.text("result", "failed").text("detail", failure.detail.c_str());
    record.number("error", failure.cuda_error);
    cudaDeviceReset();
    cudaGetLastError();
  }
  record.send();
}

// Runs the checks of the group named by the one argument.
inline int run_checks(int argc, char** argv, std::initializer_list<Check> checks) {
  int count = 0;
  const cudaError_t status = cudaGetDeviceCount(&count);
  Record("start").number("error", status).text("detail", cudaGetErrorString(status)).send();
  for (int index = 0; status == cudaSuccess && index < count; ++index) {
    cudaDeviceProp properties{};
    cudaGetDeviceProperties(&properties, index);
    for (const Check& item : checks) {
      if (argc == 2 && std::string(argv[1]) == item.group) {
        run_check(item, {index, properties.major * 10 + properties.minor}, properties.name);
      }
    }
  }
  Record("end").number("done", 1).send();
  return 0;
}

}  // namespace cuda_arch
