// Owners for the libraries' handles, and their statuses as failures.
#pragma once

#include <cublas_v2.h>

#include <memory>

#include "harness.cuh"

namespace cuda_arch {

// Both libraries use 0 for success. CUDA's own last error often holds the real cause.
template <typename Status>
void check_library(Status status, const char* what) {
  if (status != 0) {
    throw Failure{std::string(what) + " gave status " + std::to_string(status), cudaGetLastError()};
  }
}

template <typename Handle>
class Owned {
public:
  template <typename Create, typename Destroy>
  Owned(Create create, Destroy destroy, const char* what) {
    check_library(create(&handle_), what);
    owner_.reset(handle_, destroy);
  }

  operator Handle() const { return handle_; }

private:
  Handle handle_ = nullptr;
  std::shared_ptr<void> owner_;
};

inline Owned<cublasHandle_t> open_cublas() { return {cublasCreate, cublasDestroy, "cublasCreate"}; }

}  // namespace cuda_arch
