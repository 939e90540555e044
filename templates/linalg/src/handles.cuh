// Owners for the cuBLAS and cuSOLVER handles. Both work on the default stream, so each sees what
// the other wrote without any copy or wait in between.
#pragma once

#include <cublas_v2.h>
#include <cusolverDn.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace my_project {

inline void check(cublasStatus_t status) {
  if (status != CUBLAS_STATUS_SUCCESS) {
    throw std::runtime_error(std::string("cuBLAS: ") + cublasGetStatusString(status));
  }
}

inline void check(cusolverStatus_t status) {
  if (status != CUSOLVER_STATUS_SUCCESS) {
    throw std::runtime_error("cuSOLVER: status " + std::to_string(status));
  }
}

using Blas = std::unique_ptr<cublasContext, decltype(&cublasDestroy)>;
using Solver = std::unique_ptr<cusolverDnContext, decltype(&cusolverDnDestroy)>;

inline Blas make_blas() {
  cublasHandle_t handle = nullptr;
  check(cublasCreate(&handle));
  return {handle, cublasDestroy};
}

inline Solver make_solver() {
  cusolverDnHandle_t handle = nullptr;
  check(cusolverDnCreate(&handle));
  return {handle, cusolverDnDestroy};
}

}  // namespace my_project
