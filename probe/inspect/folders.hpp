// Lists the files below a folder that may hold device code, and learns the packages installed
// there.
#pragma once

#include <set>
#include <utility>

#include "disk.hpp"
#include "reports.hpp"
#include "workers.hpp"

namespace cuda_arch {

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
      for (const FolderEntry& entry : list_folder(folder)) {
        const std::string inside = folder + "/" + entry.name + "/";
        if (ends_with(entry.name, ".dist-info")) {
          learn(inside + "METADATA", workers);
          learn(inside + "RECORD", workers);
        } else if (entry.name == "conda-meta") {
          for (const FolderEntry& file : list_folder(inside)) {
            learn(inside + file.name, workers);
          }
        }
      }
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
        // A link back to a parent would bring in all that lies beside the folder.
        if (folder.is_operand || !is_below(top.path, folder.path)) {
          enter(folder);
          workers_.finish();
        }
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
           ((name == "pkgs" || name == "envs") && node_at(parent + "/conda-meta") == Node::folder);
  }

  void enter(const Place& folder) {
    const std::lock_guard<std::mutex> lock(mutex_);
    if (entered_.insert(folder.path).second) {
      workers_.add([this, folder] { reports_.attempt(folder, [&] { list(folder); }); });
    }
  }

  void list(const Place& folder) {
    for (const FolderEntry& entry : list_folder(folder.path)) {
      const bool is_folder = entry.node == Node::folder;
      if (is_folder ? is_left_out(folder.path, entry.name)
                    : entry.node != Node::file || !may_hold_code(entry.name)) {
        continue;
      }
      Place place = folder;
      place.is_operand = false;
      place.shown += (ends_with(place.shown, "/") ? "" : "/") + entry.name;
      place.path += "/" + entry.name;
      if (is_folder && !entry.is_link) {
        enter(place);
        continue;
      }
      place.real_path = entry.is_link ? canonical_path(place.path) : place.path;
      place.path = is_folder ? place.real_path : place.path;
      const std::lock_guard<std::mutex> lock(mutex_);
      (is_folder ? linked_folders_ : entry.is_link ? linked_files_ : files).push_back(place);
    }
  }

  Reports& reports_;
  Workers workers_;
  std::mutex mutex_;
  std::set<std::string> entered_;
  std::vector<Place> linked_folders_;
  std::vector<Place> linked_files_;
};

}  // namespace cuda_arch
