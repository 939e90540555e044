// Goes through wheels, zip and tar files, and conda's and Debian's packages, nested as they come.
#pragma once

#include <atomic>
#include <memory>

#include "one_pass.hpp"
#include "reports.hpp"
#include "workers.hpp"

namespace cuda_arch {

inline bool has_ending(const std::string& path, const std::vector<std::string>& endings) {
  return std::any_of(endings.begin(), endings.end(),
                     [&](const std::string& ending) { return ends_with(path, ending.c_str()); });
}

/// The layers of a saved container image are tar files that are named by their hashes.
inline bool has_archive_name(const std::string& path) {
  static const std::vector<std::string> endings = split(
      ".whl .egg .zip .conda .deb .tar .tgz .tbz2 .txz .tzst .tar.gz .tar.bz2 .tar.xz .tar.zst",
      ' ');
  return has_ending(path, endings) || contains(path, "blobs/sha256/");
}

inline bool is_debian_package(const Region& file) {
  return starts_with(file.peek(0, 21), "!<arch>\ndebian-binary");
}

inline bool is_archive(const Region& file) {
  return wrapping_of(file) != Wrapping::none || is_debian_package(file);
}

/// For one archive on the disk, with all that is in it.
struct ArchiveLimits {
  int depth = 6;
  long long archives = 5000;
  long long members = 500000;
  Offset bytes = Offset{64} << 30U;
  Stream::Room room;
};

class ArchiveReader : public std::enable_shared_from_this<ArchiveReader> {
public:
  ArchiveReader(const Request& request, Reports& reports, Place place, ArchiveLimits limits = {})
      : request_(request), reports_(reports), top_(std::move(place)), limits_(limits) {
    top_.owners = reports.new_tree(nullptr);
    top_.archive = top_.shown;
    reports.add_tree(top_);
  }

  void read(const Region& file) {
    guarded([&] { read_archive(file, top_, 1, nullptr); });
  }

  /// The members of a zip are packed one by one, so several workers can share them.
  void share_zip(const Region& file, Workers& workers) {
    guarded([&] {
      for (const std::vector<bool>& share : shares_of(file)) {
        workers.add([self = shared_from_this(), share] {
          self->guarded([&] {
            FileSource source(self->top_.path);
            self->read_archive(Region(source), self->top_, 1, &share);
          });
        });
      }
    });
  }

private:
  /// Ends the whole archive, whereas other problems end one member.
  struct PastLimit {
    std::string what;
  };

  void guarded(const std::function<void()>& reading) {
    reports_.attempt(top_, [&] {
      try {
        reading();
      } catch (const PastLimit& limit) {
        if (!is_refused_.exchange(true)) {
          throw Unreadable{"has " + limit.what + ", which is the limit", Unreadable::past_limit};
        }
      }
    });
  }

  void count(const Archive& archive) {
    if (++members_ > limits_.members) {
      throw PastLimit{"more than " + std::to_string(limits_.members) + " members"};
    }
    if (archive.size > limits_.bytes || (bytes_ += archive.size) > limits_.bytes) {
      throw PastLimit{"more than " + std::to_string(limits_.bytes >> 30U) + " GB in it"};
    }
  }

  static bool is_wanted(const Archive& archive) {
    return archive.size > 0 && (may_hold_code(archive.name) || Owners::is_metadata(archive.name));
  }

  // Each share marks its members. The largest go first, each to the share that has least so far.
  std::vector<std::vector<bool>> shares_of(const Region& file) {
    constexpr Offset worth_a_worker = Offset{8} << 20U;
    std::multimap<Offset, std::size_t, std::greater<>> by_size;
    std::size_t members = 0;
    Offset total = 0;
    for (Archive archive(file); archive.next(); ++members) {
      count(archive);
      if (is_wanted(archive)) {
        by_size.emplace(archive.size, members);
        total += archive.size;
      }
    }
    const auto workers = std::min<Offset>({Workers::count(), 4, total / worth_a_worker + 1});
    std::vector<std::vector<bool>> shares(workers, std::vector<bool>(members));
    std::vector<Offset> loads(workers);
    for (const auto& [size, member] : by_size) {
      const auto least = std::min_element(loads.begin(), loads.end());
      *least += size;
      shares[least - loads.begin()][member] = true;
    }
    return shares;
  }

  // NOLINTBEGIN(misc-no-recursion): archives nest, to a limit.
  void read_archive(const Region& file, const Place& place, int depth,
                    const std::vector<bool>* share) {
    if (depth > limits_.depth) {
      throw PastLimit{"archives nested more than " + std::to_string(limits_.depth) + " deep"};
    }
    if (++archives_ > limits_.archives) {
      throw PastLimit{"more than " + std::to_string(limits_.archives) + " archives in it"};
    }
    if (is_debian_package(file)) {
      for (ArMembers members(file); members.next();) {
        if (contains(members.name, ".tar")) {
          read_archive(members.bytes, place, depth + 1, nullptr);
        }
      }
      return;
    }
    Archive archive(file);
    for (std::size_t index = 0; !is_refused_ && archive.next(); ++index) {
      if (share == nullptr) {
        count(archive);
      }
      if (share != nullptr ? index < share->size() && (*share)[index] : is_wanted(archive)) {
        Place member = place;
        member.is_operand = false;
        member.path = archive.name;
        member.shown += "/" + archive.name;
        reports_.attempt(member, [&] { read_member(archive, member, place, depth); });
      }
    }
  }

  void read_member(Archive& archive, Place member, const Place& outer, int depth) {
    constexpr std::size_t largest_metadata = std::size_t{32} << 20U;
    Stream stream(archive, limits_.room);
    const Region bytes(stream);
    const std::string name = member.path;
    if (Owners::is_metadata(name)) {
      member.owners->learn(name, bytes.peek(0, largest_metadata));
    } else if (has_archive_name(name) && is_archive(bytes)) {
      // A .conda file is one package in two archives.
      if (ends_with(name, ".tar.zst") &&
          (starts_with(name, "pkg-") || starts_with(name, "info-"))) {
        member.shown = outer.shown;
      } else {
        member.owners = reports_.new_tree(outer.owners);
        member.archive = member.shown;
        reports_.add_tree(member);
      }
      read_archive(bytes, member, depth + 1, nullptr);
    } else {
      reports_.now_reading(name);
      OnePass found(stream, request_);
      if (!found.binary.containers.empty()) {
        reports_.add(report_on(found.binary, member, request_));
      }
    }
  }
  // NOLINTEND(misc-no-recursion)

  const Request& request_;
  Reports& reports_;
  Place top_;
  ArchiveLimits limits_;
  std::atomic<long long> archives_{0};
  std::atomic<long long> members_{0};
  std::atomic<Offset> bytes_{0};
  std::atomic<bool> is_refused_{false};
};

}  // namespace cuda_arch
