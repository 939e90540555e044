# What packing costs when a program starts: the time of its first Thrust sorts, which load their code.
# It needs a GPU, and nvcc 12.8 or newer. Run it with -DSUITES=start.

# Prints the milliseconds that it takes to start CUDA, and then to load and run two small sorts.
file(
  WRITE "${WORK}/sorts.cu"
  [==[
#include <thrust/device_vector.h>
#include <thrust/sort.h>

#include <chrono>
#include <cstdio>

static double lap() {
  static auto last = std::chrono::steady_clock::now();
  const auto before = last;
  last = std::chrono::steady_clock::now();
  return std::chrono::duration<double, std::milli>(last - before).count();
}

template <typename Key>
static bool sorts() {
  thrust::device_vector<Key> keys(1000, 2);
  keys[999] = 1;
  thrust::sort(keys.begin(), keys.end());
  return keys[0] == 1;
}

int main() try {
  lap();
  cudaFree(nullptr);
  const double start = lap();
  const bool right = sorts<int>() && sorts<double>();
  std::printf("%.0f %.0f\n", start, lap());
  return right ? 0 : 1;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
]==]
)
run("${CUDA_ARCH}" flags --format gencode portable)
separate_arguments(nvcc UNIX_COMMAND "nvcc ${stdout}")
set(flags_plain "")
set(flags_LZ4 --compress-mode=speed -Xfatbin=-compress-all)
set(flags_zstd --compress-mode=size)
foreach(packing IN ITEMS plain LZ4 zstd)
  run(${nvcc} ${flags_${packing}} --threads=8 -O3 -c sorts.cu)
  run(${nvcc} sorts.o -o ${packing})
endforeach()
foreach(round RANGE 1 ${RUNS})
  foreach(packing IN ITEMS plain LZ4 zstd)
    run(./${packing})
    string(REPLACE " " ";" times "${stdout}")
    list(POP_FRONT times context sorts)
    note_time("${packing}, starting CUDA" ${context})
    note_time("${packing}, the first sorts" ${sorts})
  endforeach()
endforeach()
