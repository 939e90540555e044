// A PyTorch operator that writes the architecture of the image that ran into a tensor.

#include <ATen/core/Tensor.h>
#include <torch/library.h>

__global__ void write_architecture(float* out) {
#ifdef __CUDA_ARCH__
  *out = __CUDA_ARCH__;
#endif
}

at::Tensor architecture(const at::Tensor& tensor) {
  write_architecture<<<1, 1>>>(tensor.data_ptr<float>());
  return tensor;
}

TORCH_LIBRARY(example, library) { library.def("architecture", architecture); }
