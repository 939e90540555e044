// Prints the runtime's own view of GPU 0, under the keys of `cuda-arch devices --json`.

#include <iostream>

int main() {
  cudaDeviceProp p{};
  if (cudaGetDeviceProperties(&p, 0) != cudaSuccess) {
    return 1;
  }
  const auto show = [](const char* key, auto value) { std::cout << key << '=' << value << '\n'; };
  const auto show_all = [](const char* key, const auto& values) {
    int index = 0;
    for (const int value : values) {
      std::cout << key << ' ' << index++ << '=' << value << '\n';
    }
  };
  const auto show_switch = [&](const char* key, int on) { show(key, on != 0 ? "ON" : "OFF"); };
  show("name", p.name);
  show("capability", std::to_string(p.major) + "." + std::to_string(p.minor));
  show("memory_bytes", p.totalGlobalMem);
  show("multiprocessors", p.multiProcessorCount);
  show("memory_bus_bits", p.memoryBusWidth);
  show("l2_cache_bytes", p.l2CacheSize);
  show("constant_memory_bytes", p.totalConstMem);
  show("shared_memory_per_block", p.sharedMemPerBlock);
  show("shared_memory_per_block_optin", p.sharedMemPerBlockOptin);
  show("shared_memory_per_multiprocessor", p.sharedMemPerMultiprocessor);
  show("registers_per_block", p.regsPerBlock);
  show("registers_per_multiprocessor", p.regsPerMultiprocessor);
  show("warp_size", p.warpSize);
  show("threads_per_block", p.maxThreadsPerBlock);
  show("threads_per_multiprocessor", p.maxThreadsPerMultiProcessor);
  show("blocks_per_multiprocessor", p.maxBlocksPerMultiProcessor);
  show_all("block_dimensions", p.maxThreadsDim);
  show_all("grid_dimensions", p.maxGridSize);
  show("texture_1d", p.maxTexture1D);
  show_all("texture_2d", p.maxTexture2D);
  show_all("texture_3d", p.maxTexture3D);
  show("texture_alignment", p.textureAlignment);
  show("memory_pitch", p.memPitch);
  show("copy_engines", p.asyncEngineCount);
  show_switch("concurrent_kernels", p.concurrentKernels);
  show_switch("integrated", p.integrated);
  show_switch("maps_host_memory", p.canMapHostMemory);
  show_switch("ecc", p.ECCEnabled);
  show_switch("unified_addressing", p.unifiedAddressing);
  show_switch("managed_memory", p.managedMemory);
  show_switch("concurrent_managed_access", p.concurrentManagedAccess);
  show_switch("compute_preemption", p.computePreemptionSupported);
  show_switch("cooperative_launch", p.cooperativeLaunch);
  show("pci_address 0", p.pciDomainID);
  show("pci_address 1", p.pciBusID);
  show("pci_address 2", p.pciDeviceID);
  return 0;
}
