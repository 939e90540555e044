// Says why a shipped program cannot use a GPU, in place of "no kernel image is available".
//
//   if (const std::string problem = cuda_arch::check_device(); !problem.empty()) { ... }
//
// Link CudaArchDetect::runtime. check_device() is for .cu files; the rest is for any source that
// sees the CUDA runtime's headers. The driver and the plan decide what runs: no rule is repeated
// here.
#pragma once

#include <cuda_runtime_api.h>

#include <string>

#ifndef CUDA_ARCH_DETECT_BUILT_FOR
#define CUDA_ARCH_DETECT_BUILT_FOR ""
#endif

namespace cuda_arch {
// Each source keeps its own copy, since each may be built for other architectures.
namespace {

inline std::string release_text(int packed) {
  return std::to_string(packed / 1000) + "." + std::to_string(packed % 1000 / 10);
}

// "NVIDIA H100 (9.0)". Sets `capability` to "90".
inline std::string current_gpu_text(std::string& capability) {
  int device = 0;
  cudaDeviceProp gpu{};
  if (cudaGetDevice(&device) != cudaSuccess ||
      cudaGetDeviceProperties(&gpu, device) != cudaSuccess) {
    capability = "its capability";
    return "this GPU";
  }
  capability = std::to_string(gpu.major * 10 + gpu.minor);
  return gpu.name + (" (" + release_text(gpu.major * 1000 + gpu.minor * 10) + ")");
}

// What `error` means here and how to fix it; "" for cudaSuccess.
inline std::string explain(cudaError_t error) {
  if (error == cudaSuccess) {
    return "";
  }
  int driver = 0;
  cudaDriverGetVersion(&driver);
  const std::string toolkit = "CUDA " + release_text(CUDART_VERSION);
  const std::string supported = "CUDA " + release_text(driver);
  const std::string list = CUDA_ARCH_DETECT_BUILT_FOR;
  const std::string built = "This program was built with " + toolkit +
                            (list.empty() ? "" : " for the architectures \"" + list + "\"");
  const std::string code = " (error " + std::to_string(error) + "). Fix: ";
  std::string capability;
  const std::string gpu = current_gpu_text(capability);
  const std::string rebuild = "rebuild it with " + capability + " among its architectures.";

  switch (static_cast<int>(error)) {
    case 35:
      if (driver == 0) {
        return built + ", and no NVIDIA driver was found" + code +
               "install the driver; in a container, start it with --gpus all.";
      }
      return built + ", and the driver supports only " + supported + code +
             "upgrade the driver, or use a build made with " + supported + ".";
    case 200:
      return built + ", and a driver for " + supported + " cannot read its device code" + code +
             "upgrade the driver, or rebuild it without --compress-mode.";
    case 223:
      return built + ". " + gpu + " needs its PTX compiled, and that is turned off" + code +
             "unset CUDA_DISABLE_PTX_JIT, or " + rebuild;
    case 98:
    case 209: return built + ", and none of that runs on " + gpu + code + rebuild;
    // With separable compilation, this is how a missing image shows.
    case 500:
      return built + ", and a kernel or variable was not found, as when none of that runs on " +
             gpu + code + rebuild;
    case 222:
      return built + ". " + gpu + " needs its PTX compiled, and a driver for " + supported +
             " cannot do that" + code + "upgrade the driver, or " + rebuild;
    case 803:
      return built + ", and the driver's library (" + supported +
             ") does not match the kernel's driver" + code +
             "reboot if the driver was upgraded; take any cuda compat folder off LD_LIBRARY_PATH.";
    default:
      return built + ", and CUDA says: " + cudaGetErrorString(error) + " (error " +
             std::to_string(error) + ").";
  }
}

// Whether a part of the program is there for a GPU of that capability. `gpus` is the definition
// <TARGET>_CUDA_GPUS that cuda_arch_target() makes: ranges, such as "80-86 90-999".
inline bool serves_capability(const char* gpus, int major, int minor) {
  int bounds[2] = {0, 0};
  for (int side = 0;; ++gpus) {
    if (*gpus >= '0' && *gpus <= '9') {
      bounds[side] = bounds[side] * 10 + (*gpus - '0');
    } else if (*gpus == '-') {
      side = 1;
    } else if (side == 1 && bounds[0] <= major * 10 + minor && major * 10 + minor <= bounds[1]) {
      return true;
    } else if (*gpus == '\0') {
      return false;
    } else {
      side = bounds[0] = bounds[1] = 0;
    }
  }
}

// The same for a device's number. False if there is no such device.
inline bool serves(const char* gpus, int device) {
  int major = 0;
  int minor = 0;
  if (cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, device) != cudaSuccess ||
      cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, device) != cudaSuccess) {
    cudaGetLastError();
    return false;
  }
  return serves_capability(gpus, major, minor);
}

#ifdef __CUDACC__
template <typename = void>
__global__ void empty_kernel() {}

// Asks the driver to load this source's code on the current GPU. "" if it can, else explain().
template <typename Unused = void>
std::string check_device() {
  cudaFuncAttributes attributes{};
  const cudaError_t error = cudaFuncGetAttributes(&attributes, empty_kernel<Unused>);
  if (error != cudaSuccess) {
    cudaGetLastError();
  }
  return explain(error);
}
#endif

}  // namespace
}  // namespace cuda_arch
