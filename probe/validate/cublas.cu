// Checks a cuBLAS matrix product in each data type: a handle that opens proves little.

#include <cublasLt.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#if CUDART_VERSION >= 11080
#include <cuda_fp8.h>
#endif

#include "handles.cuh"

namespace {

using namespace cuda_arch;

constexpr int side = 64;
constexpr std::size_t size = std::size_t{side} * side;

void need_gpu(const Gpu& gpu, int minimum) {
  if (gpu.capability < minimum) {
    throw Skip{"this GPU, or this toolkit, lacks the type"};
  }
}

template <typename In, typename Out, cudaDataType in_type, cudaDataType out_type,
          cublasComputeType_t compute_type, int minimum>
std::string check_gemm(const Gpu& gpu) {
  need_gpu(gpu, minimum);
  const DeviceArray<In> a(small_integers<In>(size, 7));
  const DeviceArray<In> b(small_integers<In>(size, 8));
  const DeviceArray<Out> product(size);
  const Out one = 1;
  const Out zero = 0;
  const auto handle = open_cublas();
  check_library(cublasGemmEx(handle, CUBLAS_OP_T, CUBLAS_OP_N, side, side, side, &one, a.get(),
                             in_type, side, b.get(), in_type, side, &zero, product.get(), out_type,
                             side, compute_type, CUBLAS_GEMM_DEFAULT),
                "cublasGemmEx");
  finish_kernel();
  return expect_product(product.download(), side, side, 7, 8);
}

// (A + iA) times (B - iB) is twice the real product, so a half gives the real product back.
template <typename Real, cudaDataType type, cublasComputeType_t compute_type>
std::string check_complex_gemm(const Gpu& /*gpu*/) {
  const auto complex_matrix = [](unsigned seed, Real sign) {
    std::vector<Real> parts;
    for (const Real value : small_integers<Real>(size, seed)) {
      parts.insert(parts.end(), {value, sign * value});
    }
    return parts;
  };
  const DeviceArray<Real> a(complex_matrix(7, 1));
  const DeviceArray<Real> b(complex_matrix(8, -1));
  const DeviceArray<Real> product(2 * size);
  alignas(16) const Real half[2] = {0.5, 0};
  alignas(16) const Real zero[2] = {0, 0};
  const auto handle = open_cublas();
  check_library(cublasGemmEx(handle, CUBLAS_OP_T, CUBLAS_OP_N, side, side, side, half, a.get(),
                             type, side, b.get(), type, side, zero, product.get(), type, side,
                             compute_type, CUBLAS_GEMM_DEFAULT),
                "cublasGemmEx");
  finish_kernel();
  const std::vector<Real> parts = product.download();
  std::vector<Real> real(size);
  std::vector<Real> imaginary(size);
  for (std::size_t i = 0; i < size; ++i) {
    real[i] = parts[2 * i];
    imaginary[i] = parts[2 * i + 1];
  }
  expect_values(imaginary, [](std::size_t /*index*/) { return 0; });
  return expect_product(real, side, side, 7, 8);
}

// Only cuBLASLt multiplies fp8.
std::string check_fp8_gemm(const Gpu& gpu) {
  need_gpu(gpu, CUDART_VERSION >= 11080 ? MINIMUM_FP8 : 1000);
  const DeviceArray<float> product(size);
#if CUDART_VERSION >= 11080
  const auto layout = [](cudaDataType type) {
    const auto create = [type](cublasLtMatrixLayout_t* made) {
      return cublasLtMatrixLayoutCreate(made, type, side, side, side);
    };
    return Owned<cublasLtMatrixLayout_t>(create, cublasLtMatrixLayoutDestroy, "creating a layout");
  };
  const auto describe = [](cublasLtMatmulDesc_t* made) {
    return cublasLtMatmulDescCreate(made, CUBLAS_COMPUTE_32F, CUDA_R_32F);
  };
  const Owned<cublasLtHandle_t> handle(cublasLtCreate, cublasLtDestroy, "cublasLtCreate");
  const Owned<cublasLtMatmulDesc_t> operation(describe, cublasLtMatmulDescDestroy, "describing");
  const cublasOperation_t transposed = CUBLAS_OP_T;
  check_library(cublasLtMatmulDescSetAttribute(operation, CUBLASLT_MATMUL_DESC_TRANSA, &transposed,
                                               sizeof transposed),
                "cublasLtMatmulDescSetAttribute");
  const auto in = layout(CUDA_R_8F_E4M3);
  const auto out = layout(CUDA_R_32F);
  const DeviceArray<__nv_fp8_e4m3> a(small_integers<__nv_fp8_e4m3>(size, 7));
  const DeviceArray<__nv_fp8_e4m3> b(small_integers<__nv_fp8_e4m3>(size, 8));
  constexpr std::size_t workspace_size = std::size_t{4} << 20U;
  const DeviceArray<char> workspace(workspace_size);
  const float one = 1;
  const float zero = 0;
  check_library(
      cublasLtMatmul(handle, operation, &one, a.get(), in, b.get(), in, &zero, product.get(), out,
                     product.get(), out, nullptr, workspace.get(), workspace_size, nullptr),
      "cublasLtMatmul");
#endif
  finish_kernel();
  return expect_product(product.download(), side, side, 7, 8);
}

std::string check_handle(const Gpu& /*gpu*/) {
  open_cublas();
  return "opened and closed";
}

}  // namespace

int main(int argc, char** argv) {
  constexpr auto f32 = CUDA_R_32F;
  return run_checks(
      argc, argv,
      {
          {"cublas", "cuBLAS fp32", check_gemm<float, float, f32, f32, CUBLAS_COMPUTE_32F, 0>},
          {"cublas", "cuBLAS fp64",
           check_gemm<double, double, CUDA_R_64F, CUDA_R_64F, CUBLAS_COMPUTE_64F, MINIMUM_FP64>},
          {"cublas", "cuBLAS complex64", check_complex_gemm<float, CUDA_C_32F, CUBLAS_COMPUTE_32F>},
          {"cublas", "cuBLAS complex128",
           check_complex_gemm<double, CUDA_C_64F, CUBLAS_COMPUTE_64F>},
          {"cublas", "cuBLAS fp16",
           check_gemm<__half, float, CUDA_R_16F, f32, CUBLAS_COMPUTE_32F, MINIMUM_FP16>},
          {"cublas", "cuBLAS bf16",
           check_gemm<__nv_bfloat16, float, CUDA_R_16BF, f32, CUBLAS_COMPUTE_32F, MINIMUM_BF16>},
          {"cublas", "cuBLAS tf32",
           check_gemm<float, float, f32, f32, CUBLAS_COMPUTE_32F_FAST_TF32, MINIMUM_TF32>},
          {"cublas", "cuBLAS int8",
           check_gemm<signed char, int, CUDA_R_8I, CUDA_R_32I, CUBLAS_COMPUTE_32I, MINIMUM_DP4A>},
          {"cublas", "cuBLAS fp8", check_fp8_gemm},
          {"sanitizer", "cuBLAS handle", check_handle},
      });
}
