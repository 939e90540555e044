// Puts files together into what gets a verdict: a package, a named file, or the rest of a path.
#pragma once

#include <set>

#include "alternatives.hpp"
#include "disk.hpp"

namespace cuda_arch {

struct Subject {
  /// A package's kind; or file (it was named), files (many were), library (a named file needs it),
  /// or rest (what no package owns in a folder or an archive).
  std::string kind;
  /// Empty but for a package.
  std::string name;
  std::string version;
  /// The file, folder or archive. Empty for an installed package, and for many files.
  std::string path;
  /// Set if it is here only because that file needs it.
  std::string needed_by;
  std::vector<const FileReport*> files;

  long long containers = 0;
  Version toolkit;
  Offset largest_file = 0;
  Sizes sizes;
  std::vector<Coverage> coverages;
  bool has_unread_files = false;

  void add(const FileReport& file) {
    files.push_back(&file);
    containers += file.containers;
    toolkit.raise_to(file.toolkit);
    largest_file = std::max(largest_file, file.sizes.bytes);
    sizes.add(file.sizes);
    for (std::size_t gpu = 0; gpu < file.coverages.size(); ++gpu) {
      coverages[gpu].add(file.coverages[gpu]);
    }
    has_unread_files = has_unread_files || file.problem;
  }

  std::string verdict(std::size_t gpu) const {
    const std::string verdict = coverages[gpu].verdict();
    return has_unread_files && verdict == "runs" ? "unknown" : verdict;
  }
};

inline const Package* package_of(const FileReport& file) {
  const Place& place = file.place;
  if (!place.archive.empty()) {
    return place.owners->of(place.path);
  }
  const Package* const package = place.owners->of(place.path);
  return place.is_operand     ? nullptr
         : package != nullptr ? package
                              : place.owners->of(place.real_path);
}

class Subjects {
public:
  std::vector<Subject> all;

  Subjects(const std::vector<FileReport>& files, const Request& request) : request_(request) {
    constexpr long most_shown_apart = 8;
    const auto is_named = [](const FileReport& file) {
      return file.place.is_operand && !file.is_tree && !file.problem;
    };
    are_many_ = std::count_if(files.begin(), files.end(), is_named) > most_shown_apart;
    std::set<std::size_t> operands_with_code;
    for (const FileReport& file : files) {
      if (file.containers > 0 || file.problem || is_named(file)) {
        subject_of(file).add(file);
        operands_with_code.insert(file.place.operand);
      }
    }
    for (const FileReport& file : files) {
      const bool is_bare = file.is_tree && operands_with_code.count(file.place.operand) == 0;
      if (file.place.is_operand ? is_bare && !has_code_below(file.place, files)
                                : file.is_tree && is_release(file)) {
        subject_of(file);
      }
    }
    // A gate holds each file of a release to the request.
    for (Subject& subject : all) {
      for (std::size_t gpu = 0; gpu < request.gpus.size(); ++gpu) {
        if (!subject.name.empty() && !request.is_gate && !subject.coverages[gpu].gaps.empty()) {
          mark_other_builds(subject.coverages[gpu], subject.files, gpu);
        }
      }
    }
  }

private:
  // A file that two of the paths lead to is read for one of them only.
  static bool has_code_below(const Place& folder, const std::vector<FileReport>& files) {
    return std::any_of(files.begin(), files.end(), [&](const FileReport& file) {
      return file.containers > 0 && is_below(file.place.real_path, folder.real_path);
    });
  }

  // A package right in the folder or archive that a gate was given, as in dist/. It must have code.
  bool is_release(const FileReport& file) const {
    const std::size_t top = request_.paths[file.place.operand].size();
    return request_.is_gate && package_of(file) != nullptr && file.place.shown.rfind('/') <= top;
  }

  Subject& subject_of(const FileReport& file) {
    const Place& place = file.place;
    const Package* const package = package_of(file);
    Subject subject;
    subject.needed_by = place.needed_by;
    if (package != nullptr) {
      subject.kind = package->kind;
      subject.name = package->name;
      subject.version = package->version;
      subject.path = place.archive;
    } else if (!place.needed_by.empty()) {
      subject.kind = "library";
      subject.path = place.shown;
    } else if (place.is_operand && !file.is_tree && place.archive.empty()) {
      subject.kind = are_many_ ? "files" : "file";
      subject.path = are_many_ ? "" : place.shown;
    } else {
      subject.kind = "rest";
      subject.path = request_.paths[place.operand];
    }
    const auto [found, is_new] =
        index_.try_emplace({package, package != nullptr ? "" : subject.path}, all.size());
    if (is_new) {
      subject.coverages.resize(request_.gpus.size());
      all.push_back(std::move(subject));
    }
    return all[found->second];
  }

  const Request& request_;
  bool are_many_ = false;
  std::map<std::pair<const Package*, std::string>, std::size_t> index_;
};

}  // namespace cuda_arch
