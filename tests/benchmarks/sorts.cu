// Prints the milliseconds that it takes to start CUDA, and then to load and run two small sorts.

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
