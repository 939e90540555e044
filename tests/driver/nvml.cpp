// A simulated NVML, for tests only. Like the real one, it ignores CUDA_VISIBLE_DEVICES.

#include "machine.hpp"

namespace {
std::vector<sim::Gpu> all;
}  // namespace

SIM_EXPORT int nvmlInit_v2() {
  sim::log("nvmlInit");
  if (sim::has_fault("nvml-hang")) {
    sim::hang();
  }
  if (sim::has_fault("nvml-slow")) {
    std::this_thread::sleep_for(std::chrono::seconds(2));
  }
  all = sim::gpus();
  return sim::number(sim::setting("SIM_NVML_INIT"));
}

SIM_EXPORT int nvmlSystemGetDriverVersion(char* version, unsigned size) {
  return sim::copy(version, size, sim::setting("SIM_DRIVER"));
}

SIM_EXPORT int nvmlDeviceGetCount_v2(unsigned* count) {
  *count = static_cast<unsigned>(all.size());
  return 0;
}

SIM_EXPORT int nvmlDeviceGetHandleByIndex_v2(unsigned index, const sim::Gpu** gpu) {
  *gpu = &all.at(index);
  return 0;
}

SIM_EXPORT int nvmlDeviceGetName(const sim::Gpu* gpu, char* name, unsigned size) {
  return sim::copy(name, size, gpu->name);
}

SIM_EXPORT int nvmlDeviceGetUUID(const sim::Gpu* gpu, char* uuid, unsigned size) {
  return sim::copy(uuid, size, sim::uuid(*gpu));
}

SIM_EXPORT int nvmlDeviceGetCudaComputeCapability(const sim::Gpu* gpu, int* major, int* minor) {
  *major = gpu->major;
  *minor = gpu->minor;
  return 0;
}

SIM_EXPORT int nvmlDeviceGetMigMode(const sim::Gpu* /*gpu*/, unsigned* current, unsigned* pending) {
  *current = *pending = sim::has_fault("mig") ? 1 : 0;
  return 0;
}
