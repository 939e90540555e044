// The checks that build for any plan. CMake defines MINIMUM_<feature> from its table of features.

#include "arithmetic.cuh"
#include "memory.cuh"
#include "tensor_cores.cuh"

int main(int argc, char** argv) {
  using namespace cuda_arch;
  return run_checks(argc, argv,
                    {
                        {"image", "image", running_target},
                        {"values", "values", check_values},
                        {"fp64", "fp64", check_fp64},
                        {"managed-memory", "managed-memory", check_managed_memory},
                        {"fp16", "fp16", check_fp16},
                        {"tensor-cores", "tensor-cores", check_tensor_cores<__half>},
                        {"bf16", "bf16", check_tensor_cores<__nv_bfloat16>},
                        {"fp8", "fp8", check_fp8},
                        {"clusters", "clusters", check_clusters},
                        {"tma", "tma", check_tma},
                    });
}
