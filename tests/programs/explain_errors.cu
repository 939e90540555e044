#include <cstdio>
#include <cuda_arch/runtime.hpp>

int main() {
  for (const int error : {35, 98, 200, 209, 222, 223, 803}) {
    std::puts(cuda_arch::explain(static_cast<cudaError_t>(error)).c_str());
  }
  return 0;
}
