#include <cstdio>

#include "tile.cuh"

__host__ __device__ float dot(const Tile& tile, unsigned row, unsigned column) {
  float sum = 0;
  for (int k = 0; k < depth; ++k) {
    sum += __half2float(tile.a[row][k]) * __half2float(tile.b[column][k]);
  }
  return sum;
}

__global__ void multiply_anywhere(Tile* tile) {
  tile->product[blockIdx.x][threadIdx.x] = dot(*tile, blockIdx.x, threadIdx.x);
}

const char* multiply(Tile* tile) {
// cuda_arch_target() defines this for the users of `hopper`, if it was built for 90a.
#ifdef HOPPER_CUDA_90A
  cudaDeviceProp gpu{};
  cudaGetDeviceProperties(&gpu, 0);
  if (gpu.major == 9 && gpu.minor == 0) {
    multiply_with_wgmma(tile);
    return "wgmma";
  }
#endif
  multiply_anywhere<<<rows, columns>>>(tile);
  return "fallback";
}

int main() {
  Tile* tile = nullptr;
  if (cudaMallocManaged(&tile, sizeof(Tile)) != cudaSuccess) {
    std::printf("%s\n", cudaGetErrorString(cudaGetLastError()));
    return 1;
  }
  for (int i = 0; i < rows * depth; ++i) {
    tile->a[i / depth][i % depth] = __int2half_rn(i % 7 - 3);
    tile->b[i / depth % columns][i % depth] = __int2half_rn(i % 5 - 2);
  }
  const char* path = multiply(tile);
  const cudaError_t status = cudaDeviceSynchronize();

  int wrong = 0;
  for (int i = 0; i < rows * columns; ++i) {
    const int row = i / columns;
    wrong += tile->product[row][i % columns] != dot(*tile, row, i % columns) ? 1 : 0;
  }
  std::printf("%s path: %d wrong values, %s\n", path, wrong, cudaGetErrorString(status));
  cudaFree(tile);
  return wrong == 0 && status == cudaSuccess ? 0 : 1;
}
