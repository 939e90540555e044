// Reads every path of a request, whatever it is, into reports on files.
#pragma once

#include "archives.hpp"
#include "folders.hpp"

namespace cuda_arch {

class Inspection {
public:
  Reports reports;

  explicit Inspection(const Request& request) : reports(request.wants_progress), request_(request) {
    for (const std::string& path : request.paths) {
      read_.insert(canonical_path(path));
    }
    for (std::size_t operand = 0; operand < request.paths.size(); ++operand) {
      Place place;
      place.operand = operand;
      place.shown = request.paths[operand];
      place.path = place.real_path = canonical_path(place.shown);
      place.owners = &installed_.owners;
      place.is_operand = true;
      if (node_at(place.path) == Node::folder) {
        add_folder(place);
      } else {
        workers_.add([this, place] { read(place); });
      }
    }
    workers_.finish();
    follow_all();
    learn_owners();
    read_found_archives();
    reports.end_progress();
    std::stable_sort(reports.files.begin(), reports.files.end(), comes_before);
  }

private:
  /// A linked file whose libraries are still to be followed.
  struct Link {
    Place place;
    Binary binary;
    std::string inherited;
  };

  static bool comes_before(const FileReport& left, const FileReport& right) {
    const auto key = [](const Place& place) {
      return std::make_tuple(!place.needed_by.empty(), place.operand, std::cref(place.shown));
    };
    return key(left.place) < key(right.place);
  }

  void add_folder(const Place& top) {
    reports.add_tree(top);
    for (const Place& place : FolderWalk(top, reports).files) {
      if (!read_.insert(place.real_path).second) {
        continue;
      }
      if (has_archive_name(place.shown)) {
        found_archives_.push_back(place);
      } else {
        workers_.add([this, place] { read(place); });
      }
    }
  }

  void read(const Place& place) {
    reports.attempt(place, [&] {
      if (const Node node = node_at(place.path); node != Node::file) {
        throw Unreadable{node == Node::absent ? why_absent(place.path) : "is not a regular file"};
      }
      FileSource source(place.path);
      const Region file(source);
      if ((place.is_operand || has_archive_name(place.shown)) && is_archive(file)) {
        read_archive(file, place);
        return;
      }
      // A failed download, or a pointer of Git LFS, must not pass a gate in silence.
      if (has_ending(place.shown, {".whl", ".conda", ".deb"})) {
        throw Unreadable{file.size() == 0 ? "is empty" : "is not a package, in spite of its name"};
      }
      const Binary binary = read_file(file, place);
      if (place.is_operand && binary.is_linked && request_.follows) {
        const std::lock_guard<std::mutex> lock(mutex_);
        to_follow_[place.operand] = {place, binary, ""};
      }
    });
  }

  void read_archive(const Region& file, const Place& place) {
    const auto reader = std::make_shared<ArchiveReader>(request_, reports, place);
    if (wrapping_of(file) == Wrapping::zip) {
      reader->share_zip(file, workers_);
    } else {
      reader->read(file);
    }
  }

  // Returns what the loader needs of it.
  Binary read_file(const Region& file, const Place& place) {
    reports.now_reading(place.path);
    Collector found;
    found.wants_all_needs = request_.wants_needs || place.is_operand || !place.needed_by.empty();
    read_binary(found, file);
    Binary& binary = found.binary;
    FileReport report = report_on(binary, place, request_);
    for (const std::string& name : binary.needed) {
      if (request_.wants_needs && is_nvidia_library(name)) {
        report.needs.push_back({name, request_.loader.resolve(name, binary, place.real_path, "")});
      }
    }
    if (place.is_operand || report.containers > 0 || !report.needs.empty() ||
        (request_.wants_needs && is_nvidia_library(binary.soname))) {
      reports.add(std::move(report));
    }
    binary.containers = List<Container>();
    return binary;
  }

  void follow_all() {
    std::map<std::size_t, std::vector<std::string>> missing;
    for (const auto& [operand, link] : to_follow_) {
      missing[operand] = follow(link);
    }
    for (FileReport& report : reports.files) {
      if (report.place.is_operand) {
        report.missing = missing[report.place.operand];
      }
    }
  }

  // Breadth first, and each name once, as the loader does. Returns the names that are nowhere.
  std::vector<std::string> follow(const Link& first) {
    std::vector<std::string> missing;
    std::set<std::string> names;
    for (std::deque<Link> queue = {first}; !queue.empty(); queue.pop_front()) {
      const Link& link = queue.front();
      for (const std::string& name : link.binary.needed) {
        // The driver is the machine's to diagnose, and has no kernels that a program calls.
        if (!names.insert(name).second || has_word("libcuda.so.1 nvcuda.dll", name)) {
          continue;
        }
        Place place = link.place;
        place.path = place.shown =
            request_.loader.resolve(name, link.binary, link.place.path, link.inherited).path;
        place.is_operand = false;
        place.needed_by = first.place.shown;
        if (place.path.empty()) {
          missing.push_back(name);
        } else {
          const Binary& binary = read_library(place);
          queue.push_back({place, binary, passed_on(link.binary, link.place.path, link.inherited)});
        }
      }
    }
    return missing;
  }

  // Many files need the same libraries, which are read and reported once.
  const Binary& read_library(Place place) {
    place.shown = canonical_path(folder_of(place.path)) + "/" + file_name(place.path);
    const auto [known, is_new] = libraries_.try_emplace(place.shown);
    Binary& binary = known->second;
    if (is_new) {
      place.path = place.real_path = canonical_path(place.path);
      reports.attempt(place, [&] {
        FileSource source(place.path);
        if (read_.insert(place.path).second) {
          binary = read_file(Region(source), place);
        } else {
          Collector found;
          read_binary(found, Region(source));
          found.binary.containers = List<Container>();
          binary = found.binary;
        }
      });
    }
    return binary;
  }

  void learn_owners() {
    for (const FileReport& report : reports.files) {
      if (report.place.owners == &installed_.owners && !report.place.is_operand) {
        installed_.look_above(report.place.path, workers_);
        installed_.look_above(report.place.real_path, workers_);
      }
    }
    for (const Place& place : found_archives_) {
      installed_.look_above(place.path, workers_);
    }
    workers_.finish();
  }

  // An archive that an installed package brought along is its data, which nothing loads.
  void read_found_archives() {
    for (const Place& place : found_archives_) {
      if (installed_.owners.of(place.path) == nullptr) {
        workers_.add([this, place] { read(place); });
      }
    }
    workers_.finish();
  }

  const Request& request_;
  Workers workers_;
  Installed installed_;
  std::mutex mutex_;
  /// The real paths of the files that have a report, or will.
  std::set<std::string> read_;
  std::vector<Place> found_archives_;
  std::map<std::size_t, Link> to_follow_;
  std::map<std::string, Binary> libraries_;
};

}  // namespace cuda_arch
