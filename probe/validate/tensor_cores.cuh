// Checks a 16 x 16 matrix product on the tensor cores, in fp16 and in bf16.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <mma.h>

#include "image.cuh"

namespace cuda_arch {

constexpr int side = 16;

template <typename T>
constexpr int tensor_minimum = MINIMUM_TENSOR_CORES;
template <>
constexpr int tensor_minimum<__nv_bfloat16> = MINIMUM_BF16;

template <typename T>
__global__ void multiply_tile([[maybe_unused]] const T* a, [[maybe_unused]] const T* b,
                              [[maybe_unused]] float* product) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= MINIMUM_TENSOR_CORES * 10
  if constexpr (__CUDA_ARCH__ >= tensor_minimum<T> * 10) {
    namespace wmma = nvcuda::wmma;
    wmma::fragment<wmma::matrix_a, side, side, side, T, wmma::row_major> left;
    wmma::fragment<wmma::matrix_b, side, side, side, T, wmma::col_major> right;
    wmma::fragment<wmma::accumulator, side, side, side, float> sum;
    wmma::fill_fragment(sum, 0.0F);
    wmma::load_matrix_sync(left, a, side);
    wmma::load_matrix_sync(right, b, side);
    wmma::mma_sync(sum, left, right, sum);
    wmma::store_matrix_sync(product, sum, side, wmma::mem_col_major);
  }
#endif
}

template <typename T>
std::string check_tensor_cores(const Gpu& gpu) {
  need_image(gpu, tensor_minimum<T>);
  constexpr std::size_t size = std::size_t{side} * side;
  const DeviceArray<T> a(small_integers<T>(size, 3));
  const DeviceArray<T> b(small_integers<T>(size, 4));
  const DeviceArray<float> product(size);
  multiply_tile<<<1, 32>>>(a.get(), b.get(), product.get());
  finish_kernel();
  return expect_product(product.download(), side, side, 3, 4);
}

}  // namespace cuda_arch
