// Asks the device which of the program's images it is running.
#pragma once

#include "harness.cuh"

namespace cuda_arch {

static __global__ void name_image(int* image) {
#ifdef __CUDA_ARCH__
  image[0] = __CUDA_ARCH__ / 10;
#endif
#if defined(__CUDA_ARCH_SPECIFIC__) || defined(__CUDA_ARCH_FEAT_SM90_ALL) ||      \
    defined(__CUDA_ARCH_FEAT_SM100_ALL) || defined(__CUDA_ARCH_FEAT_SM101_ALL) || \
    defined(__CUDA_ARCH_FEAT_SM120_ALL)
  image[1] = 'a';
#elif defined(__CUDA_ARCH_FAMILY_SPECIFIC__)
  image[1] = 'f';
#else
  image[1] = 0;
#endif
}

// 86, 90a or 100f.
static std::string running_target(const Gpu& /*gpu*/) {
  const DeviceArray<int> image(2);
  name_image<<<1, 1>>>(image.get());
  finish_kernel();
  const std::vector<int> seen = image.download();
  return std::to_string(seen[0]) + std::string(seen[1] != 0 ? 1 : 0, static_cast<char>(seen[1]));
}

// Skips unless the image that runs here was built for `minimum` or later.
static void need_image(const Gpu& gpu, int minimum) {
  if (gpu.capability < minimum) {
    throw Skip{"this GPU, or this toolkit, lacks the feature"};
  }
  const std::string target = running_target(gpu);
  if (std::stoi(target) < minimum) {
    throw Skip{"the plan serves this GPU with " + target + ", which lacks the feature"};
  }
}

}  // namespace cuda_arch
