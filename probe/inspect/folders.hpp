// Lists the files below a folder that may hold device code, and learns the packages installed
// there.
#pragma once

#include <filesystem>
#include <set>
#include <utility>

#include "reports.hpp"
#include "workers.hpp"

namespace cuda_arch {

/// Absolute, without links, and with forward slashes.
inline std::string canonical_path(const std::string& path) {
  std::error_code error;
  const auto canonical = std::filesystem::canonical(std::filesystem::u8path(path), error);
  return error ? path : canonical.generic_u8string();
}

inline bool is_folder(const std::string& path) {
  std::error_code error;
  return std::filesystem::is_directory(std::filesystem::u8path(path), error);
}

/// Calls `visit(name, entry)` for each entry of `folder`.
template <typename Visitor>
void list_folder(const std::string& folder, Visitor visit) {
  std::error_code error;
  std::filesystem::directory_iterator entry(std::filesystem::u8path(folder), error);
  for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
    visit(file_name(entry->path().generic_u8string()), *entry);
  }
  if (error) {
    throw Unreadable{"cannot be listed: " + error.message()};
  }
}

/// The packages on the disk. Those of a folder are read when the first file below it asks.
class Installed {
public:
  Owners owners;

  /// Adds the tasks that learn whatever could own the file at `path`.
  void look_above(const std::string& path, Workers& workers) {
    for (std::string folder = folder_of(path); contains(folder, "/") && seen_.insert(folder).second;
         folder = folder_of(folder)) {
      workers.add([this, folder, &workers] { look_in(folder, workers); });
    }
  }

private:
  void look_in(const std::string& folder, Workers& workers) {
    try {
      list_folder(folder, [&](const std::string& name, const auto& /*entry*/) {
        if (ends_with(name, ".dist-info")) {
          learn(folder + "/" + name + "/METADATA", workers);
          learn(folder + "/" + name + "/RECORD", workers);
        } else if (name == "conda-meta") {
          list_folder(folder + "/conda-meta", [&](const std::string& file, const auto& /*entry*/) {
            learn(folder + "/conda-meta/" + file, workers);
          });
        }
      });
    } catch (const Unreadable&) {
      // Its files then belong to no package.
    }
  }

  void learn(const std::string& path, Workers& workers) {
    workers.add([this, path] {
      try {
        FileSource file(path);
        const std::size_t enough = ends_with(path, "METADATA") ? 8192 : std::size_t{32} << 20U;
        owners.learn(path, Owners::is_metadata(path) ? Region(file).peek(0, enough) : "");
      } catch (const Unreadable&) {
        // As above.
      }
    });
  }

  std::set<std::string> seen_;
};

class FolderWalk {
public:
  /// In the order of their names, but links last, so that a file goes by its own name.
  std::vector<Place> files;

  FolderWalk(const Place& top, Reports& reports) : reports_(reports) {
    // Linked folders wait for the others, which makes the result the same on every run.
    for (std::vector<Place> tops = {top}; !tops.empty(); tops = sorted(linked_folders_)) {
      for (const Place& folder : tops) {
        enter(folder);
        workers_.finish();
      }
    }
    files = sorted(files);
    for (const Place& link : sorted(linked_files_)) {
      files.push_back(link);
    }
  }

private:
  static std::vector<Place> sorted(std::vector<Place>& places) {
    std::sort(places.begin(), places.end(),
              [](const Place& left, const Place& right) { return left.shown < right.shown; });
    return std::exchange(places, {});
  }

  // conda's base environment also keeps its downloads and the other environments.
  static bool is_left_out(const std::string& parent, const std::string& name) {
    return name == "__pycache__" || name == ".git" ||
           ((name == "pkgs" || name == "envs") && is_folder(parent + "/conda-meta"));
  }

  void enter(const Place& folder) {
    const std::lock_guard<std::mutex> lock(mutex_);
    if (entered_.insert(folder.path).second) {
      workers_.add([this, folder] { reports_.attempt(folder, [&] { list(folder); }); });
    }
  }

  void list(const Place& folder) {
    list_folder(folder.path, [&](const std::string& name, const auto& entry) {
      std::error_code error;
      const bool is_link = entry.is_symlink(error);
      const bool is_subfolder = entry.is_directory(error);
      if (is_subfolder ? is_left_out(folder.path, name)
                       : !may_hold_code(name) || !entry.is_regular_file(error)) {
        return;
      }
      Place place = folder;
      place.is_operand = false;
      place.shown += (ends_with(place.shown, "/") ? "" : "/") + name;
      place.path += "/" + name;
      if (is_subfolder && !is_link) {
        enter(place);
        return;
      }
      place.real_path = is_link ? canonical_path(place.path) : place.path;
      place.path = is_subfolder ? place.real_path : place.path;
      const std::lock_guard<std::mutex> lock(mutex_);
      (is_subfolder ? linked_folders_ : is_link ? linked_files_ : files).push_back(place);
    });
  }

  Reports& reports_;
  Workers workers_;
  std::mutex mutex_;
  std::set<std::string> entered_;
  std::vector<Place> linked_folders_;
  std::vector<Place> linked_files_;
};

}  // namespace cuda_arch
