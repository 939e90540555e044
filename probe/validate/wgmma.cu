// Checks one warpgroup matrix product, 64 x 8 x 16. It is built alone, for the part of the plan
// that has wgmma; CMake defines ONLY_CAPABILITY as the GPU that this part runs on.

#include <cuda_fp16.h>

#include "harness.cuh"

namespace {

constexpr int rows = 64;
constexpr int columns = 8;
constexpr int depth = 16;

// Shared memory holds operands as 8 x 8 blocks: the two along the depth, then the next 8 rows.
__device__ unsigned long long stage(__half* staged, const __half* matrix, int size) {
  for (int i = static_cast<int>(threadIdx.x); i < size; i += static_cast<int>(blockDim.x)) {
    const int row = i / depth;
    const int k = i % depth;
    staged[row / 8 * 128 + k / 8 * 64 + row % 8 * 8 + k % 8] = matrix[i];
  }
  constexpr unsigned long long strides = (128ULL >> 4U) << 16U | (256ULL >> 4U) << 32U;
  return (__cvta_generic_to_shared(staged) & 0x3FFFFU) >> 4U | strides;
}

__global__ void multiply(const __half* a, const __half* b, float* product) {
  __shared__ __align__(128) __half staged_a[rows * depth];
  __shared__ __align__(128) __half staged_b[columns * depth];
  const unsigned long long descriptor_a = stage(staged_a, a, rows * depth);
  const unsigned long long descriptor_b = stage(staged_b, b, columns * depth);
  asm volatile("fence.proxy.async;" ::: "memory");
  __syncthreads();

  float sum[4] = {};
  asm volatile(
      "wgmma.fence.sync.aligned;\n"
      "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {%0, %1, %2, %3}, %4, %5, 1, 1, 1, 0, 0;\n"
      "wgmma.commit_group.sync.aligned;\n"
      "wgmma.wait_group.sync.aligned 0;"
      : "+f"(sum[0]), "+f"(sum[1]), "+f"(sum[2]), "+f"(sum[3])
      : "l"(descriptor_a), "l"(descriptor_b)
      : "memory");
  const unsigned row = threadIdx.x / 32 * 16 + threadIdx.x % 32 / 4;
  const unsigned column = threadIdx.x % 4 * 2;
  for (unsigned i = 0; i < 4; ++i) {
    product[(column + i % 2) * rows + row + i / 2 * 8] = sum[i];
  }
}

std::string check_wgmma(const cuda_arch::Gpu& gpu) {
  using namespace cuda_arch;
  if (gpu.capability != ONLY_CAPABILITY) {
    throw Skip{"this GPU lacks the feature"};
  }
  const DeviceArray<__half> a(small_integers<__half>(std::size_t{rows} * depth, 5));
  const DeviceArray<__half> b(small_integers<__half>(std::size_t{columns} * depth, 6));
  const DeviceArray<float> product(std::size_t{rows} * columns);
  multiply<<<1, 128>>>(a.get(), b.get(), product.get());
  finish_kernel();
  return expect_product(product.download(), rows, depth, 5, 6);
}

}  // namespace

int main(int argc, char** argv) {
  return cuda_arch::run_checks(argc, argv, {{"wgmma", "wgmma", check_wgmma}});
}
