// Which package a file belongs to, from the package's own metadata: Python's, conda's or Debian's.
#pragma once

#include <map>
#include <mutex>
#include <unordered_map>

#include "../binary/file.hpp"
#include "kernel_names.hpp"

namespace cuda_arch {

struct Package {
  std::string name;
  std::string version;
  /// python, conda or debian.
  std::string kind;
};

/// Whether a file of this name is worth opening. Most of an environment is sources and data.
inline bool may_hold_code(const std::string& path) {
  static const std::string harmless =
      " .py .pyc .pyi .pyx .pxd .h .hpp .hh .hxx .cuh .inl .inc .c .cc .cpp .cu .cmake .txt .md "
      ".rst .html .css .js .ts .map .json .yaml .yml .toml .xml .csv .png .jpg .svg .gif .mo .po "
      ".ttf .woff .woff2 .typed .npy .npz .mat .pkl .pt .safetensors .debug ";
  const std::size_t dot = path.rfind('.');
  return dot == std::string::npos || !contains(harmless, " " + path.substr(dot) + " ");
}

/// The value of "Key: value", as wheels and Debian's packages write it.
inline std::string header_value(const std::string& text, const std::string& key) {
  std::size_t at = ("\n" + text).find("\n" + key + ":");
  if (at == std::string::npos) {
    return "";
  }
  at += key.size() + 1;
  std::string value = next_piece(text, at, '\n');
  value.erase(value.find_last_not_of(" \t\r") + 1);
  return value.erase(0, value.find_first_not_of(" \t"));
}

/// The strings that are the value of a key of the outermost object: one, or an array of them.
inline std::vector<std::string> json_strings(const std::string& text, const std::string& key) {
  std::vector<std::string> values;
  std::string current_key;
  int depth = 0;
  bool is_value = false;
  for (std::size_t at = 0; (at = text.find_first_of("\"{}[]:,", at)) != std::string::npos;) {
    const char mark = text[at++];
    if (mark == '"') {
      const std::size_t start = at;
      while ((at = text.find_first_of("\"\\", at)) != std::string::npos && text[at] == '\\') {
        at += 2;
      }
      if (at++ == std::string::npos) {
        break;
      }
      if (!is_value) {
        current_key = text.substr(start, at - 1 - start);
      } else if (current_key == key) {
        values.push_back(text.substr(start, at - 1 - start));
      }
    } else if (mark == '{' || mark == '[' || mark == '}' || mark == ']') {
      depth += mark == '{' || mark == '[' ? 1 : -1;
    } else if (depth == 1) {
      is_value = mark == ':';
    }
  }
  return values;
}

/// The packages in one tree of files: the disk, or an archive.
class Owners {
public:
  /// `outer` is the archive that holds this one.
  explicit Owners(const Owners* outer = nullptr) : outer_(outer) {}

  static bool is_metadata(const std::string& path) {
    return ends_with(path, ".dist-info/METADATA") || ends_with(path, ".dist-info/RECORD") ||
           (file_name(folder_of(path)) == "conda-meta" && ends_with(path, ".json")) ||
           path == "info/index.json" || path == "control";
  }

  void learn(const std::string& path, const std::string& text) {
    const std::string folder = folder_of(path);
    const std::string root = contains(folder, "/") ? folder_of(folder) + "/" : "";
    Package learnt;
    std::vector<std::string> files;
    if (ends_with(path, "/RECORD")) {
      files = recorded_files(text);
    } else if (ends_with(path, ".json")) {
      learnt = {first(json_strings(text, "name")), first(json_strings(text, "version")), "conda"};
      files = json_strings(text, "files");
    } else {
      const bool is_debian = path == "control";
      learnt = {header_value(text, is_debian ? "Package" : "Name"), header_value(text, "Version"),
                is_debian ? "debian" : "python"};
    }

    const std::lock_guard<std::mutex> lock(mutex_);
    Package& package = packages_[ends_with(path, ".json") ? path : folder];
    if (!learnt.name.empty()) {
      package = learnt;
      if (root.empty() && folder != "conda-meta") {
        at_root_.push_back(&package);
      }
    }
    for (const std::string& file : files) {
      // conda installs Python packages with their RECORD, and is the one that can replace them.
      if (may_hold_code(file)) {
        const Package*& owner = files_[joined(root, file)];
        owner = owner == nullptr || learnt.kind == "conda" ? &package : owner;
      }
    }
  }

  /// Null for a file of no package. To be asked once all is learnt.
  const Package* of(const std::string& path) const {
    if (at_root_.size() != 1) {
      if (const auto found = files_.find(path);
          found != files_.end() && !found->second->name.empty()) {
        return found->second;
      }
    }
    return whole();
  }

  /// The package that this whole tree is, or is part of.
  const Package* whole() const {
    const Owners* tree = this;
    while (tree != nullptr && tree->at_root_.size() != 1) {
      tree = tree->outer_;
    }
    return tree != nullptr ? tree->at_root_.front() : nullptr;
  }

private:
  static std::string first(const std::vector<std::string>& values) {
    return values.empty() ? "" : values.front();
  }

  // Lines of "path,hash,size". A path with a comma is in quotes.
  static std::vector<std::string> recorded_files(const std::string& text) {
    std::vector<std::string> files;
    for (std::size_t at = 0; at < text.size();
         at = std::min(text.find('\n', at), text.size()) + 1) {
      const bool is_quoted = text[at] == '"';
      const std::size_t start = at + (is_quoted ? 1 : 0);
      std::string file(&text[start], std::strcspn(&text[start], is_quoted ? "\"\n" : ",\r\n"));
      if (!ends_with(file, ".py") && !ends_with(file, ".pyc")) {
        files.push_back(std::move(file));
      }
    }
    return files;
  }

  static std::string joined(std::string root, std::string file) {
    for (; starts_with(file, "../") && root.size() > 1; file.erase(0, 3)) {
      root.resize(root.rfind('/', root.size() - 2) + 1);
    }
    return root + file;
  }

  const Owners* outer_;
  std::mutex mutex_;
  /// By where their metadata is.
  std::map<std::string, Package> packages_;
  std::vector<const Package*> at_root_;
  std::unordered_map<std::string, const Package*> files_;
};

}  // namespace cuda_arch
