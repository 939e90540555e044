# What `cuda-arch devices` lists. `key` is the JSON name; `numbers` are CUdevice_attribute values
# from cuda.h, and several make an array.
_cuda_arch_table(
  device_attributes
  [[
key                              | numbers  | unit   | label
multiprocessors                  | 16       |        | Multiprocessors
clock_khz                        | 13       | kHz    | Clock
memory_clock_khz                 | 36       | kHz    | Memory clock
memory_bus_bits                  | 37       | bits   | Memory bus
l2_cache_bytes                   | 38       | bytes  | L2 cache
constant_memory_bytes            | 9        | bytes  | Constant memory
shared_memory_per_block          | 8        | bytes  | Shared memory per block
shared_memory_per_block_optin    | 97       | bytes  | Shared memory per block, opt-in
shared_memory_per_multiprocessor | 81       | bytes  | Shared memory per multiprocessor
registers_per_block              | 12       |        | Registers per block
registers_per_multiprocessor     | 82       |        | Registers per multiprocessor
warp_size                        | 10       |        | Warp size
threads_per_block                | 1        |        | Threads per block
threads_per_multiprocessor       | 39       |        | Threads per multiprocessor
blocks_per_multiprocessor        | 106      |        | Blocks per multiprocessor
block_dimensions                 | 2 3 4    |        | Largest block
grid_dimensions                  | 5 6 7    |        | Largest grid
texture_1d                       | 21       |        | Largest 1D texture
texture_2d                       | 22 23    |        | Largest 2D texture
texture_3d                       | 24 25 26 |        | Largest 3D texture
texture_alignment                | 14       | bytes  | Texture alignment
memory_pitch                     | 11       | bytes  | Largest memory pitch
copy_engines                     | 40       |        | Copy engines
concurrent_kernels               | 31       | switch | Concurrent kernels
kernel_time_limit                | 17       | switch | Time limit on kernels
integrated                       | 18       | switch | Integrated, sharing host memory
maps_host_memory                 | 19       | switch | Maps host memory
ecc                              | 32       | switch | ECC
unified_addressing               | 41       | switch | Unified addressing
managed_memory                   | 83       | switch | Managed memory
concurrent_managed_access        | 89       | switch | Concurrent managed access
compute_preemption               | 90       | switch | Compute preemption
cooperative_launch               | 95       | switch | Cooperative launch
cluster_launch                   | 120      | switch | Cluster launch
compute_mode                     | 20       | mode   | Compute mode
pci_address                      | 50 33 34 | pci    | PCI domain, bus and device
]]
)
