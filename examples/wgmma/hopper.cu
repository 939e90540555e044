#include "tile.cuh"

namespace {

// One warpgroup, with a in registers and b in shared memory as two 8 x 8 blocks.
__global__ void multiply(Tile* tile) {
  __shared__ __align__(128) __half blocks[2][columns][8];
  const unsigned id = threadIdx.x;
  blocks[id / 64][id / 8 % 8][id % 8] = tile->b[id / 8 % 8][id / 64 * 8 + id % 8];
  asm volatile("fence.proxy.async;" ::: "memory");
  __syncthreads();

  const unsigned row = id / 32 * 16 + id % 32 / 4;
  const unsigned pair = id % 4 * 2;
  const auto two = [&](unsigned down, unsigned across) {
    return *reinterpret_cast<const unsigned*>(&tile->a[row + down][pair + across]);
  };
  const unsigned long long block_stride = sizeof blocks[0] / 16;
  const unsigned long long b = __cvta_generic_to_shared(blocks) / 16 | block_stride << 16U;
  float2 upper = {};
  float2 lower = {};
  asm volatile(
      "wgmma.fence.sync.aligned;\n"
      "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16\n"
      "  {%0, %1, %2, %3}, {%4, %5, %6, %7}, %8, 1, 1, 1, 0;\n"
      "wgmma.commit_group.sync.aligned;\n"
      "wgmma.wait_group.sync.aligned 0;"
      : "+f"(upper.x), "+f"(upper.y), "+f"(lower.x), "+f"(lower.y)
      : "r"(two(0, 0)), "r"(two(8, 0)), "r"(two(0, 8)), "r"(two(8, 8)), "l"(b)
      : "memory");
  *reinterpret_cast<float2*>(&tile->product[row][pair]) = upper;
  *reinterpret_cast<float2*>(&tile->product[row + 8][pair]) = lower;
}

}  // namespace

void multiply_with_wgmma(Tile* tile) { multiply<<<1, 128>>>(tile); }
