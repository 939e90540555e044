// Asks NVML, which answers quickly and even when CUDA will not start, but sees every GPU.
#pragma once

#include <cstdlib>

#include "../common/record.hpp"
#include "../common/shared_library.hpp"

#ifndef _WIN32
#include <unistd.h>
#endif

#ifdef __APPLE__
extern "C" char** environ;  // macOS has it, and no header that declares it.
#endif

namespace cuda_arch {

inline SharedLibrary load_nvml() {
#ifdef _WIN32
  const SharedLibrary current("nvml.dll");
  const char* programs = std::getenv("ProgramW6432");
  if (current || programs == nullptr) {
    return current;
  }
  char path[MAX_PATH];
  std::snprintf(path, sizeof path, "%s/NVIDIA Corporation/NVSMI/nvml.dll", programs);
  return SharedLibrary(path);
#else
  return SharedLibrary("libnvidia-ml.so.1");
#endif
}

// CMake cannot list its environment, and needs these to tell whether cuInit could answer otherwise.
inline void report_cuda_environment() {
  // A digest, since their values may be long, and a change is all that counts.
  unsigned long long digest = 0;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (std::strncmp(*entry, "CUDA_", 5) == 0 && std::strncmp(*entry, "CUDA_ARCH_", 10) != 0) {
      unsigned long long hash = 14695981039346656037ULL;
      for (const char* letter = *entry; *letter != '\0'; ++letter) {
        hash = (hash ^ static_cast<unsigned char>(*letter)) * 1099511628211ULL;
      }
      digest += hash;
    }
  }
  Record("nvml").number("environment", static_cast<long long>(digest)).send();
}

inline void report_nvml_gpu(const SharedLibrary& nvml, unsigned index) {
  void* device = nullptr;
  char name[96] = {};
  char uuid[96] = {};
  int major = 0;
  int minor = 0;
  unsigned mig = 0;
  unsigned pending_mig = 0;
  unsigned mode = 0;
  int status = nvml.call("nvmlDeviceGetHandleByIndex_v2", index, &device);
  if (status == 0) {
    status = nvml.call("nvmlDeviceGetCudaComputeCapability", device, &major, &minor);
    nvml.call("nvmlDeviceGetName", device, name, unsigned{sizeof name - 1});
    nvml.call("nvmlDeviceGetUUID", device, uuid, unsigned{sizeof uuid - 1});
    nvml.call("nvmlDeviceGetMigMode", device, &mig, &pending_mig);
    nvml.call("nvmlDeviceGetComputeMode", device, &mode);
  }
  Record("nvml-item")
      .number("status", status)
      .text("name", name)
      .number("capability", major * 10 + minor)
      .text("uuid", uuid)
      .number("mig", mig)
      .number("mode", mode)
      .send();
}

inline void report_nvml() {
  report_cuda_environment();
  Record("nvml-step").text("step", "loading NVML").send();
  SharedLibrary nvml = load_nvml();
  if (!nvml) {
    return;
  }
  Record("nvml-step").text("step", "nvmlInit").send();
  const int status = nvml.call("nvmlInit_v2");
  Record("nvml").text("file", nvml.file("nvmlInit_v2")).number("status", status).send();
  if (status != 0) {
    return;
  }
  Record("nvml-step").text("step", "listing NVML's GPUs").send();
  char version[96] = {};
  nvml.call("nvmlSystemGetDriverVersion", version, unsigned{sizeof version - 1});
  Record("nvml").text("version", version).send();
  unsigned count = 0;
  nvml.call("nvmlDeviceGetCount_v2", &count);
  for (unsigned index = 0; index < count; ++index) {
    report_nvml_gpu(nvml, index);
  }
}

}  // namespace cuda_arch
