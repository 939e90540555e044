// Bytes from the disk. Paths are UTF-8, with forward slashes, as CMake writes them.
#pragma once

#include <sys/stat.h>

#include <cerrno>
#include <cstdio>

#include "../common/shared_library.hpp"
#include "bytes.hpp"

#ifndef _WIN32
#include <unistd.h>
#endif

namespace cuda_arch {

inline std::string file_name(const std::string& path) { return path.substr(path.rfind('/') + 1); }

inline std::string folder_of(const std::string& path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string::npos ? "." : path.substr(0, slash);
}

inline bool is_absolute(const std::string& path) {
  return starts_with(path, "/") || (path.size() > 1 && path[1] == ':');
}

#ifdef _WIN32
struct WidePath {
  explicit WidePath(const std::string& path) {
    MultiByteToWideChar(CP_UTF8, 0, path.c_str(), -1, text, 4095);
  }
  wchar_t text[4096] = {};
};
#endif

/// The size of a regular file, or -1 for anything else. Opening a pipe would wait for ever.
inline long long file_size(const std::string& path) {
#ifdef _WIN32
  struct _stat64 status = {};
  const bool exists = _wstat64(WidePath(path).text, &status) == 0;
#else
  struct stat status = {};
  const bool exists = stat(path.c_str(), &status) == 0;
#endif
  return exists && (status.st_mode & S_IFMT) == S_IFREG ? status.st_size : -1;
}

/// `path` without links, so that a file has one name.
inline std::string real_path(const std::string& path) {
#ifdef _WIN32
  return path;
#else
  char resolved[4096];
  return realpath(path.c_str(), resolved) != nullptr ? resolved : path;
#endif
}

class FileSource : public Source {
public:
  explicit FileSource(const std::string& path) : size_(file_size(path)) {
    path_ = path;
    if (size_ < 0) {
      throw Unreadable{"does not exist, or is not a regular file"};
    }
  }
  ~FileSource() override {
    close();
    while (next_ != nullptr) {
      FileSource* const neighbour = next_;
      next_ = neighbour->next_;
      neighbour->next_ = nullptr;
      delete neighbour;
    }
  }

  Offset size() const override { return size_; }

  // Headers lie close together, so the last page is kept.
  void read(Offset offset, char* into, std::size_t count) override {
    if (count > page_size) {
      fetch(offset, into, count);
      return;
    }
    if (offset < page_start_ || offset + count > page_start_ + page_.size()) {
      std::string page(size() - offset < page_size ? size() - offset : page_size, '\0');
      fetch(offset, page.data(), page.size());
      page_.swap(page);
      page_start_ = offset;
    }
    std::memcpy(into, page_.data() + (offset - page_start_), count);
  }

  Source& neighbour(const std::string& name) override {
    auto* const file = new FileSource(is_absolute(name) ? name : folder_of(path_) + "/" + name);
    file->first_ = this;
    file->next_ = next_;
    next_ = file;
    return *file;
  }

private:
  static constexpr std::size_t page_size = 2048;

  void fetch(Offset offset, char* into, std::size_t count) {
    std::FILE* const stream = first_->open(*this);
#ifdef _WIN32
    const bool is_whole = _fseeki64(stream, static_cast<long long>(offset), SEEK_SET) == 0 &&
                          std::fread(into, 1, count, stream) == count;
#else
    const bool is_whole = pread(fileno(stream), into, count, static_cast<off_t>(offset)) ==
                          static_cast<ssize_t>(count);
#endif
    if (!is_whole) {
      throw Unreadable{"cannot be read"};
    }
  }

  // A thin archive may name more files than a process may hold open, so they share one stream.
  std::FILE* open(const FileSource& file) {
    if (opened_ != &file) {
      close();
#ifdef _WIN32
      stream_ = _wfopen(WidePath(file.path_).text, L"rb");
#else
      stream_ = std::fopen(file.path_.c_str(), "rb");
#endif
      if (stream_ == nullptr) {
        throw Unreadable{std::string("cannot be opened: ") + std::strerror(errno)};
      }
      opened_ = &file;
    }
    return stream_;
  }

  void close() {
    if (opened_ != nullptr) {
      std::fclose(stream_);
      opened_ = nullptr;
    }
  }

  std::string path_;
  long long size_;
  std::string page_;
  Offset page_start_ = 0;
  std::FILE* stream_ = nullptr;
  const FileSource* opened_ = nullptr;
  FileSource* first_ = this;
  FileSource* next_ = nullptr;
};

}  // namespace cuda_arch
