// Checks of plain arithmetic, and of each number format.
#pragma once

#include <cuda_fp16.h>

#include "image.cuh"

namespace cuda_arch {

constexpr int block_size = 256;

__host__ __device__ inline unsigned scramble(unsigned value) {
  value = (value ^ value >> 16U) * 0x45D9F3BU;
  return value ^ value >> 13U;
}

// Sums each block's scrambled thread numbers through shared memory.
static __global__ void sum_blocks(unsigned* sums) {
  __shared__ unsigned partial[block_size];
  partial[threadIdx.x] = scramble(blockIdx.x * block_size + threadIdx.x);
  for (unsigned half = block_size / 2; half > 0; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half) {
      partial[threadIdx.x] += partial[threadIdx.x + half];
    }
  }
  if (threadIdx.x == 0) {
    sums[blockIdx.x] = partial[0];
  }
}

static std::string check_values(const Gpu& /*gpu*/) {
  constexpr int blocks = 1024;
  const DeviceArray<unsigned> sums(blocks);
  sum_blocks<<<blocks, block_size>>>(sums.get());
  finish_kernel();
  return expect_values(sums.download(), [](std::size_t block) {
    unsigned sum = 0;
    for (unsigned thread = 0; thread < block_size; ++thread) {
      sum += scramble(static_cast<unsigned>(block) * block_size + thread);
    }
    return sum;
  });
}

static __global__ void divide_doubles(double* out) { out[threadIdx.x] = 1.0 / (threadIdx.x + 3.0); }

static std::string check_fp64(const Gpu& gpu) {
  need_image(gpu, MINIMUM_FP64);
  const DeviceArray<double> out(block_size);
  divide_doubles<<<1, block_size>>>(out.get());
  finish_kernel();
  return expect_values(out.download(),
                       [](std::size_t i) { return 1.0 / (static_cast<double>(i) + 3.0); });
}

static __global__ void square_halves([[maybe_unused]] const float* in,
                                     [[maybe_unused]] float* out) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= MINIMUM_FP16 * 10
  const __half value = __float2half(in[threadIdx.x]);
  out[threadIdx.x] = __half2float(__hfma(value, value, __float2half(0.25F)));
#endif
}

static std::string check_fp16(const Gpu& gpu) {
  need_image(gpu, MINIMUM_FP16);
  const std::vector<float> values = small_integers<float>(block_size, 1);
  const DeviceArray<float> in(values);
  const DeviceArray<float> out(block_size);
  square_halves<<<1, block_size>>>(in.get(), out.get());
  finish_kernel();
  return expect_values(out.download(),
                       [&](std::size_t i) { return values[i] * values[i] + 0.25F; });
}

static __global__ void encode_e4m3([[maybe_unused]] const float* in, [[maybe_unused]] int* codes) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= MINIMUM_FP8 * 10
  unsigned short pair = 0;
  asm("cvt.rn.satfinite.e4m3x2.f32 %0, %1, %2;" : "=h"(pair) : "f"(0.0F), "f"(in[threadIdx.x]));
  codes[threadIdx.x] = pair;
#endif
}

// Each positive E4M3 value, nudged off its grid, must round back to its own code.
static std::string check_fp8(const Gpu& gpu) {
  need_image(gpu, MINIMUM_FP8);
  constexpr int finite_codes = 127;
  std::vector<float> values(finite_codes);
  for (int code = 0; code < finite_codes; ++code) {
    const int significand = code < 8 ? code : 8 + code % 8;
    values[code] =
        std::ldexp(static_cast<float>(significand) + 0.25F, (code < 8 ? 1 : code / 8) - 10);
  }
  const DeviceArray<float> in(values);
  const DeviceArray<int> codes(finite_codes);
  encode_e4m3<<<1, finite_codes>>>(in.get(), codes.get());
  finish_kernel();
  return expect_values(codes.download(), [](std::size_t code) { return code; });
}

}  // namespace cuda_arch
