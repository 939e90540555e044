// Unpacks an image with zstd or LZ4, which are loaded when the first such image is opened.
#pragma once

#include "../common/shared_library.hpp"
#include "device_code.hpp"

namespace cuda_arch {

// The tests hold these to the libraries' own headers.
using ZstdDecompress = std::size_t (*)(void*, std::size_t, const void*, std::size_t);
using Lz4Decompress = int (*)(const char*, char*, int, int);

#ifdef _WIN32
constexpr const char* zstd_files = "zstd.dll libzstd.dll";
constexpr const char* lz4_files = "lz4.dll liblz4.dll";
#else
constexpr const char* zstd_files = "libzstd.so.1";
constexpr const char* lz4_files = "liblz4.so.1";
#endif

/// `symbol` from the first of `files`, separated by spaces, that has it.
inline void* find_function(const std::string& files, const char* symbol) {
  for (std::size_t at = 0; at < files.size();) {
    if (const SharedLibrary library(next_piece(files, at, ' ').c_str()); library) {
      return library.symbol(symbol);
    }
  }
  return nullptr;
}

/// The size of what `packed` held, or else some other number.
inline std::size_t decompress(Compression compression, const std::string& packed,
                              std::string& into) {
  if (compression == Compression::zstd) {
    static void* const function = find_function(zstd_files, "ZSTD_decompress");
    if (function == nullptr) {
      throw Unreadable{"zstd", Unreadable::needs_library};
    }
    return reinterpret_cast<ZstdDecompress>(function)(into.data(), into.size(), packed.data(),
                                                      packed.size());
  }
  static void* const function = find_function(lz4_files, "LZ4_decompress_safe");
  if (function == nullptr) {
    throw Unreadable{"lz4", Unreadable::needs_library};
  }
  return reinterpret_cast<Lz4Decompress>(function)(
      packed.data(), into.data(), static_cast<int>(packed.size()), static_cast<int>(into.size()));
}

/// The bytes of `image`, in its file or else in `room`.
inline Region unpack(const Image& image, MemorySource& room) {
  constexpr Offset limit = Offset{512} << 20U;
  if (image.compression == Compression::none) {
    return image.payload.part(image.offset, image.size, "an image");
  }
  // No code shrinks that far, so a header that says so gets no memory.
  if (image.compression == Compression::unknown || image.payload.size() > limit ||
      image.unpacked_payload_size > limit ||
      image.unpacked_payload_size / 1000 > image.payload.size()) {
    throw Unreadable{"has an image that cannot be unpacked", Unreadable::not_understood};
  }
  room.bytes.resize(image.unpacked_payload_size);
  const std::string packed = image.payload.peek(0, limit);
  if (decompress(image.compression, packed, room.bytes) != room.bytes.size()) {
    throw Unreadable{"is damaged: an image cannot be unpacked"};
  }
  return Region(room).part(image.offset, image.size, "an image");
}

}  // namespace cuda_arch
