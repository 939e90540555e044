// Tells the loader where this machine's own would look.
#pragma once

#include "../binary/job.hpp"
#include "kernel_names.hpp"

namespace cuda_arch {

/// The files that ldconfig's cache lists, each ending in a line break.
inline std::string cached_libraries(const Region& cache) {
  constexpr Offset header_size = 48;
  constexpr Offset entry_size = 24;
  const std::size_t start = cache.peek(0, cache.size()).find("glibc-ld.so.cache1.1");
  const Region table = cache.from(start, "the cache");
  std::string files;
  const std::uint64_t count = table.read(20, 4, "the cache").number(0, 4);
  for (Offset index = 0; index < count; ++index) {
    const Bytes entry = table.read(header_size + index * entry_size, entry_size, "the cache");
    files += table.string_at(entry.number(8, 4), 4096) + "\n";
  }
  return files;
}

inline void add_system_folders(Loader& loader) {
#ifdef _WIN32
  const char* const folders = std::getenv("PATH");
  for (std::string folder : split(folders != nullptr ? folders : "", ';')) {
    std::replace(folder.begin(), folder.end(), '\\', '/');
    loader.environment += folder + "\n";
  }
#else
  const char* const folders = std::getenv("LD_LIBRARY_PATH");
  for (const std::string& folder : split(folders != nullptr ? folders : "", ':')) {
    loader.environment += folder + "\n";
  }
  const char* const preloaded = std::getenv("LD_PRELOAD");
  loader.preloaded = preloaded != nullptr ? preloaded : "";
  std::replace_if(
      loader.preloaded.begin(), loader.preloaded.end(),
      [](char letter) { return letter == ':' || letter == ' '; }, '\n');
  loader.system += "/lib64\n/usr/lib64\n/lib\n/usr/lib\n";
  try {
    MemorySource cache;
    cache.bytes = read_whole_file("/etc/ld.so.cache");
    loader.cached = cached_libraries(Region(cache));
  } catch (const Unreadable&) {
    // Not every system keeps one.
  }
#endif
}

}  // namespace cuda_arch
