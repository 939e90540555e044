// Recognises NVIDIA's own libraries, which keep separate containers for different GPUs.
#pragma once

#include "gpu.hpp"

namespace cuda_arch {

/// "cublas" from libcublas.so.12, cublas64_12.dll, and a wheel's libcublas-1a2b3c4d.so.12.
inline std::string library_stem(const std::string& soname) {
  std::string stem = soname.substr(starts_with(soname, "lib") ? 3 : 0);
  stem.resize(std::strcspn(stem.c_str(), ".-"));
  return ends_with(soname, ".dll") ? stem.substr(0, stem.find("64_")) : stem;
}

inline bool is_nvidia_library(const std::string& soname) {
  const std::string stem = library_stem(soname);
  return has_word(
             "cuda cudart cublas cublasLt cublasmp cufft cufftw cufftMp cufile curand cusolver "
             "cusolverMg cusolverMp cusparse cusparseLt cudss cupti cudnn nccl cutensor cutensorMg "
             "custatevec cutensornet nvblas nvcomp nvjpeg nvjpeg2k nvJitLink nvrtc nvshmem_host "
             "nvinfer nvinfer_plugin nvinfer_lean nvperf_host nvperf_target nppc nppial nppicc "
             "nppidei nppif nppig nppim nppist nppisu nppitc npps",
             stem) ||
         starts_with(stem, "cudnn_");
}

/// The CUDA runtime that `binary` needs as a shared library. One that is linked in has no version
/// to read, but is as new as the newest code beside it.
inline Version needed_runtime(const Binary& binary) {
  for (const std::string& name : binary.needed) {
    if (library_stem(name) != "cudart") {
      continue;
    }
    if (const std::size_t so = name.find(".so."); so != std::string::npos) {
      const Version version = Version::parse(&name[so + 4]);
      return {version.high, version.low == Version::any_minor ? 0 : version.low};
    }
    // cudart64_110.dll, and from CUDA 12 on cudart64_12.dll.
    const auto number =
        static_cast<int>(std::strtoul(&name[name.find('_') + 1], nullptr, 10) % 1000);
    return number < 50 ? Version{number, 0} : Version{number / 10, number % 10};
  }
  return binary.is_linked ? binary.toolkit : Version();
}

/// What a file as a whole shows about the containers that have no image for one GPU.
struct Design {
  /// It has other code for this GPU.
  bool serves = false;
  /// It is a library of NVIDIA's that supports this GPU: with machine code, or else in most parts.
  bool is_nvidias = false;
  /// All its code is `a` or `f`.
  bool is_specific = true;

  Design() = default;
  Design(const Binary& binary, const Gpu& gpu) {
    bool has_machine_code = false;
    long long balance = 0;
    for (const Container& container : binary.containers) {
      if (binary.counts(container)) {
        const Image* const image = chosen_image(container, gpu);
        serves = serves || image != nullptr;
        has_machine_code = has_machine_code || (image != nullptr && image->form != Form::ptx);
        is_specific = is_specific && container.is_specific();
        balance += image != nullptr ? 1 : -1;
      }
    }
    is_nvidias = (has_machine_code || balance > 0) && is_nvidia_library(binary.soname);
  }

  bool excuses(const Container& container) const {
    return is_nvidias || (serves && container.is_specific());
  }
};

}  // namespace cuda_arch
