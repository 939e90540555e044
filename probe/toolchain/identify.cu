// Only preprocessed, by the toolchain under test, for cmake/facts/toolkit.cmake to read. Whether
// the host compiler is supported is left to the toolkit's own header.

// clang-format off
#if defined(_MSC_VER)
cuda_arch_host MSVC _MSC_VER
#elif defined(__clang__)
cuda_arch_host clang __clang_major__
#else
cuda_arch_host GCC __GNUC__
#endif

#if defined(__aarch64__) || defined(__arm__) || defined(_M_ARM64)
cuda_arch_cpu arm
#elif defined(__x86_64__) || defined(_M_X64)
cuda_arch_cpu x86
#endif

#include <limits.h>
#ifdef __GLIBC__
cuda_arch_glibc __GLIBC__ __GLIBC_MINOR__
#endif

#if defined(__CUDACC__) || defined(__CUDA__)
#define __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__
#include <crt/host_config.h>
#include <cuda_runtime_api.h>
cuda_arch_headers CUDART_VERSION
#endif
