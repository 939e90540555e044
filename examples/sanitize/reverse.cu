// Both planted bugs usually give the right values, which is why a plain test misses them.

#include <cstdio>

constexpr int size = 32;

__global__ void add_reversed(int* sums) {
  __shared__ int squares[size];
  squares[threadIdx.x] = static_cast<int>(threadIdx.x * threadIdx.x);
#if !PLANT_BUGS
  __syncthreads();
#endif
  sums[threadIdx.x] += squares[size - 1 - threadIdx.x];
}

int main() {
  int* sums = nullptr;
  int result[size] = {};
  cudaMalloc(&sums, sizeof result);
#if !PLANT_BUGS
  cudaMemset(sums, 0, sizeof result);
#endif
  add_reversed<<<1, size>>>(sums);
  cudaMemcpy(result, sums, sizeof result, cudaMemcpyDeviceToHost);
  cudaFree(sums);

  bool right = cudaGetLastError() == cudaSuccess;
  for (int i = 0; i < size; ++i) {
    std::printf("%d\n", result[i]);
    right = right && result[i] == (size - 1 - i) * (size - 1 - i);
  }
  return right ? 0 : 1;
}
