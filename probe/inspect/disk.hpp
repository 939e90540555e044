// Folders on the disk. <filesystem> serves on Windows alone, since GCC 8 needs a further library
// for it.
#pragma once

#include <vector>

#include "../binary/file.hpp"

#ifdef _WIN32
#include <filesystem>
#else
#include <dirent.h>

#include <cerrno>
#endif

namespace cuda_arch {

enum class Node { absent, file, folder, other };

struct FolderEntry {
  std::string name;
  /// What it is, or leads to.
  Node node;
  bool is_link;
};

/// Both paths are canonical.
inline bool is_below(const std::string& path, const std::string& folder) {
  return starts_with(path, (ends_with(folder, "/") ? folder : folder + "/").c_str());
}

#ifdef _WIN32

/// Absolute, without links, and with forward slashes.
inline std::string canonical_path(const std::string& path) {
  std::error_code error;
  const auto canonical = std::filesystem::canonical(std::filesystem::u8path(path), error);
  return error ? path : canonical.generic_u8string();
}

inline Node node_at(const std::string& path) {
  std::error_code error;
  switch (std::filesystem::status(std::filesystem::u8path(path), error).type()) {
    case std::filesystem::file_type::regular: return Node::file;
    case std::filesystem::file_type::directory: return Node::folder;
    default: return error ? Node::absent : Node::other;
  }
}

inline std::string why_absent(const std::string& /*path*/) { return "does not exist"; }

inline std::vector<FolderEntry> list_folder(const std::string& folder) {
  std::vector<FolderEntry> entries;
  std::error_code error;
  std::filesystem::directory_iterator entry(std::filesystem::u8path(folder), error);
  for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
    std::error_code ignored;
    entries.push_back({entry->path().filename().u8string(),
                       entry->is_directory(ignored) ? Node::folder : Node::file,
                       entry->is_symlink(ignored)});
  }
  if (error) {
    throw Unreadable{"cannot be listed: " + error.message()};
  }
  return entries;
}

#else

inline std::string canonical_path(const std::string& path) { return real_path(path); }

inline Node node_at(const std::string& path) {
  struct stat status = {};
  if (stat(path.c_str(), &status) != 0) {
    return Node::absent;
  }
  return S_ISREG(status.st_mode)   ? Node::file
         : S_ISDIR(status.st_mode) ? Node::folder
                                   : Node::other;
}

/// Worded to follow the path.
inline std::string why_absent(const std::string& path) {
  struct stat status = {};
  if (stat(path.c_str(), &status) != 0 && errno != ENOENT) {
    return std::string("cannot be reached: ") + std::strerror(errno);
  }
  return lstat(path.c_str(), &status) == 0 ? "is a link to a file that does not exist"
                                           : "does not exist";
}

inline std::vector<FolderEntry> list_folder(const std::string& folder) {
  DIR* const stream = opendir(folder.c_str());
  if (stream == nullptr) {
    throw Unreadable{std::string("cannot be listed: ") + std::strerror(errno)};
  }
  std::vector<FolderEntry> entries;
  while (const dirent* const entry = readdir(stream)) {
    const std::string name = entry->d_name;
    if (name == "." || name == "..") {
      continue;
    }
    if (entry->d_type == DT_REG || entry->d_type == DT_DIR) {
      entries.push_back({name, entry->d_type == DT_REG ? Node::file : Node::folder, false});
    } else {
      const std::string path = std::string(folder).append("/").append(name);
      char target = 0;
      entries.push_back({name, node_at(path), readlink(path.c_str(), &target, 1) > 0});
    }
  }
  closedir(stream);
  return entries;
}

#endif

}  // namespace cuda_arch
