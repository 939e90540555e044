// Checks of the ways in which data moves: managed memory, clusters and bulk copies.
#pragma once

#include <memory>

#include "image.cuh"

namespace cuda_arch {

constexpr int tile_size = 128;

static __global__ void triple(int* values) { values[threadIdx.x] *= 3; }

static std::string check_managed_memory(const Gpu& gpu) {
  need_image(gpu, MINIMUM_MANAGED_MEMORY);
  int supported = 0;
  check(cudaDeviceGetAttribute(&supported, cudaDevAttrManagedMemory, gpu.index), "asking the GPU");
  if (supported == 0) {
    throw Skip{"this system has no managed memory"};
  }
  int* values = nullptr;
  check(cudaMallocManaged(&values, tile_size * sizeof(int)), "cudaMallocManaged");
  const std::unique_ptr<void, cudaError_t (*)(void*)> owner(values, cudaFree);
  for (int i = 0; i < tile_size; ++i) {
    values[i] = i;
  }
  triple<<<1, tile_size>>>(values);
  finish_kernel();
  return expect_values(std::vector<int>(values, values + tile_size),
                       [](std::size_t i) { return 3 * i; });
}

// Each block of a pair reads the other's shared memory.
static __global__ void swap_in_cluster(int* out) {
  const unsigned index = blockIdx.x * tile_size + threadIdx.x;
  int value = -1;
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= MINIMUM_CLUSTERS * 10
  __shared__ int mine[tile_size];
  mine[threadIdx.x] = static_cast<int>(index);
  const auto local = static_cast<unsigned>(__cvta_generic_to_shared(&mine[threadIdx.x]));
  asm volatile(
      "{ .reg .u32 remote;\n"
      "barrier.cluster.arrive; barrier.cluster.wait;\n"
      "mapa.shared::cluster.u32 remote, %1, %2;\n"
      "ld.shared::cluster.s32 %0, [remote];\n"
      "barrier.cluster.arrive; barrier.cluster.wait; }"
      : "=r"(value)
      : "r"(local), "r"(1 - blockIdx.x)
      : "memory");
#endif
  out[index] = value;
}

static std::string check_clusters(const Gpu& gpu) {
  need_image(gpu, MINIMUM_CLUSTERS);
  const DeviceArray<int> out(std::size_t{2} * tile_size);
#if CUDART_VERSION >= 11080
  cudaLaunchAttribute pair{};
  pair.id = cudaLaunchAttributeClusterDimension;
  pair.val.clusterDim = {2, 1, 1};
  const cudaLaunchConfig_t launch{dim3(2), dim3(tile_size), 0, nullptr, &pair, 1};
  check(cudaLaunchKernelEx(&launch, swap_in_cluster, out.get()), "launching a cluster");
#endif
  finish_kernel();
  return expect_values(out.download(), [](std::size_t i) { return i ^ unsigned { tile_size }; });
}

// The copy engine brings a tile into shared memory, and the threads write it out reversed.
static __global__ void reverse_by_bulk_copy([[maybe_unused]] const int* in,
                                            [[maybe_unused]] int* out) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= MINIMUM_TMA * 10
  __shared__ __align__(128) int tile[tile_size];
  __shared__ __align__(8) unsigned long long arrival;
  const auto barrier = static_cast<unsigned>(__cvta_generic_to_shared(&arrival));
  if (threadIdx.x == 0) {
    asm volatile(
        "mbarrier.init.shared.b64 [%0], 1;\n"
        "fence.proxy.async;\n"
        "mbarrier.arrive.expect_tx.shared.b64 _, [%0], %3;\n"
        "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%1], [%2], %3, [%0];"
        :
        : "r"(barrier), "r"(static_cast<unsigned>(__cvta_generic_to_shared(tile))), "l"(in),
          "r"(unsigned{sizeof tile})
        : "memory");
  }
  __syncthreads();
  for (unsigned arrived = 0; arrived == 0;) {
    asm volatile(
        "{ .reg .pred done; mbarrier.try_wait.parity.shared.b64 done, [%1], 0;\n"
        "selp.u32 %0, 1, 0, done; }"
        : "=r"(arrived)
        : "r"(barrier)
        : "memory");
  }
  out[threadIdx.x] = tile[tile_size - 1 - threadIdx.x];
#endif
}

static std::string check_tma(const Gpu& gpu) {
  need_image(gpu, MINIMUM_TMA);
  const std::vector<int> values = small_integers<int>(tile_size, 2);
  const DeviceArray<int> in(values);
  const DeviceArray<int> out(tile_size);
  reverse_by_bulk_copy<<<1, tile_size>>>(in.get(), out.get());
  finish_kernel();
  return expect_values(out.download(), [&](std::size_t i) { return values[tile_size - 1 - i]; });
}

}  // namespace cuda_arch
