// Finds the shared libraries that a file needs, in the order in which the system's loader looks.
#pragma once

#include "device_code.hpp"
#include "file.hpp"

namespace cuda_arch {

struct Resolved {
  /// Empty if the library is nowhere.
  std::string path;
  /// preload, rpath, environment, runpath or system; beside for a DLL; path for a name with a
  /// slash.
  const char* route = "";
  /// The folder that held it, as it was written.
  std::string folder;
};

/// The folders of an RPATH or RUNPATH of the file at `path`, each ending in a line break.
inline std::string expand_folders(const std::string& list, const std::string& path) {
  std::string folders;
  for (std::size_t at = 0; at < list.size();) {
    std::string folder = next_piece(list, at, ':');
    for (const char* origin : {"$ORIGIN", "${ORIGIN}"}) {
      if (starts_with(folder, origin)) {
        folder.replace(0, std::strlen(origin), folder_of(path));
      }
    }
    folders += folder + "\n";
  }
  return folders;
}

/// The RPATH folders that serve `binary` and all that it loads. A RUNPATH turns its own off.
inline std::string passed_on(const Binary& binary, const std::string& path,
                             const std::string& inherited) {
  return binary.runpath.empty() ? expand_folders(binary.rpath, path) + inherited : inherited;
}

struct Loader {
  /// The files of LD_PRELOAD, each ending in a line break.
  std::string preloaded;
  /// The folders of LD_LIBRARY_PATH, each ending in a line break.
  std::string environment;
  /// The same for the folders that are looked in last.
  std::string system;
  /// The same for the files that the system's cache lists, which come before those folders.
  std::string cached;

  /// `inherited` is what passed_on() gave for the file that loaded `binary`.
  Resolved resolve(const std::string& name, const Binary& binary, const std::string& path,
                   const std::string& inherited) const {
    Resolved found;
    if (contains(name, "/")) {
      found.path = suits(name, binary) ? name : "";
      found.route = "path";
      return found;
    }
    const auto look = [&](const std::string& folders, const char* route) {
      for (std::size_t at = 0; found.path.empty() && at < folders.size();) {
        const std::string folder = next_piece(folders, at, '\n');
        const std::string candidate = (folder.empty() ? "." : folder) + "/" + name;
        if (suits(candidate, binary)) {
          found.path = candidate;
          found.route = route;
          found.folder = folder;
        }
      }
    };
    for (std::size_t at = 0; at < preloaded.size();) {
      const std::string file = next_piece(preloaded, at, '\n');
      look(contains(file, ("/" + name).c_str()) ? folder_of(file) : "", "preload");
    }
    look(binary.machine == 0 ? folder_of(path) : "", "beside");
    look(binary.runpath.empty() ? passed_on(binary, path, inherited) : "", "rpath");
    look(environment, "environment");
    look(expand_folders(binary.runpath, path), "runpath");
    for (std::size_t at = 0; (at = cached.find("/" + name + "\n", at)) != std::string::npos; ++at) {
      const std::size_t start = cached.rfind('\n', at) + 1;
      look(cached.substr(start, at - start), "system");
    }
    look(system, "system");
    return found;
  }

private:
  // The loader passes over a library for another processor.
  static bool suits(const std::string& path, const Binary& binary) {
    if (file_size(path) < 20) {
      return false;
    }
    try {
      FileSource file(path);
      return binary.machine == 0 ||
             static_cast<int>(Region(file).read(18, 2, "").number(0, 2)) == binary.machine;
    } catch (const Unreadable&) {
      return false;
    }
  }
};

}  // namespace cuda_arch
