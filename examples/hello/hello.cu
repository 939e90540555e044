#include <cstdio>
#include <cuda_arch/runtime.hpp>

__device__ unsigned total;

__global__ void add_thread_numbers() { atomicAdd(&total, threadIdx.x); }

int main() {
  const std::string problem = cuda_arch::check_device();
  if (!problem.empty()) {
    std::fprintf(stderr, "%s\n", problem.c_str());
    return 1;
  }

  constexpr unsigned threads = 256;
  add_thread_numbers<<<1, threads>>>();
  unsigned sum = 0;
  const cudaError_t status = cudaMemcpyFromSymbol(&sum, total, sizeof sum);
  std::printf("%u threads summed to %u. %s\n", threads, sum, cuda_arch::explain(status).c_str());
  return sum == threads * (threads - 1) / 2 ? 0 : 1;
}
