// The two files that a build's launchers share: who runs now, and what each source needed before.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cstdint>
#include <ctime>
#include <string>

#include "schedule.hpp"

namespace cuda_arch {

inline double now() {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

/// A file of numbered records. One that was never written reads as zeros.
template <typename Record>
class RecordFile {
public:
  explicit RecordFile(const std::string& path)
      : file_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {}
  RecordFile(const RecordFile&) = delete;
  RecordFile& operator=(const RecordFile&) = delete;
  ~RecordFile() { close(file_); }

  /// False past the end of the file.
  bool read(long index, Record& record) const {
    return pread(file_, &record, size, index * size) == size;
  }
  bool write(long index, const Record& record) const {
    return pwrite(file_, &record, size, index * size) == size;
  }

  /// The system lets go of the lock when this process ends, however it ends.
  bool lock(long index) const {
    struct flock range = range_of(index);
    return fcntl(file_, F_SETLK, &range) == 0;
  }
  bool locked_by_another(long index) const {
    struct flock range = range_of(index);
    return fcntl(file_, F_GETLK, &range) == 0 && range.l_type != F_UNLCK;
  }

private:
  static constexpr long size = sizeof(Record);
  static struct flock range_of(long index) {
    struct flock range = {};
    range.l_type = F_WRLCK;
    range.l_start = index * size;
    range.l_len = size;
    return range;
  }
  int file_;
};

/// The seats of all running launchers. Each writes only its own, so none ever waits for a lock.
class Ledger {
public:
  explicit Ledger(const std::string& path) : file_(path) {
    constexpr long most_seats = 4096;
    for (long index = 0; index < most_seats && own_ < 0; ++index) {
      own_ = file_.lock(index) ? index : -1;
    }
  }
  Ledger(const Ledger&) = delete;
  Ledger& operator=(const Ledger&) = delete;
  ~Ledger() { file_.write(own_, {}); }

  /// Shows `seat` to the others, and promises to do so again within `seconds`. False if the file
  /// cannot be locked or written.
  bool publish(const Seat& seat, double seconds) const {
    return file_.write(own_, {seat, now() + seconds});
  }

  /// All seats, with `own` at `index`. One that is overdue is left out if its launcher has died, or
  /// has long been suspended.
  Seats seats(const Seat& own, std::size_t& index) const {
    constexpr double patience = 10;
    const double time = now();
    Seats all;
    Entry entry;
    index = 0;
    for (long at = 0; file_.read(at, entry); ++at) {
      const double late = time - entry.due;
      if (at != own_ && entry.due > 0 && std::fabs(late) < patience &&
          (late < 0 || file_.locked_by_another(at))) {
        const double ticket = entry.seat.ticket;
        index += ticket < own.ticket || (ticket == own.ticket && at < own_) ? 1 : 0;
        insert_in_order(all, entry.seat);
      }
    }
    all.insert(all.begin() + static_cast<long>(index), own);
    return all;
  }

private:
  struct Entry {
    Seat seat;
    double due = 0;
  };
  static void insert_in_order(Seats& seats, const Seat& seat) {
    auto place = seats.end();
    while (place != seats.begin() && (place - 1)->ticket > seat.ticket) {
      --place;
    }
    seats.insert(place, seat);
  }
  RecordFile<Entry> file_;
  long own_ = -1;
};

/// The largest step of each source, or folder of sources. The file never passes a megabyte: of two
/// names with one place in it, the earlier is forgotten.
class History {
public:
  explicit History(const std::string& path) : file_(path) {}

  /// 0 if it is not known.
  double step_of(const std::string& name) const {
    Entry entry;
    return file_.read(place_of(name), entry) && entry.name == hash(name) ? entry.step : 0;
  }
  void remember(const std::string& name, double step) const {
    file_.write(place_of(name), {hash(name), step});
  }

private:
  struct Entry {
    std::uint64_t name = 0;
    double step = 0;
  };
  static std::uint64_t hash(const std::string& name) { return std::hash<std::string>()(name); }
  static long place_of(const std::string& name) { return static_cast<long>(hash(name) % 65536); }
  RecordFile<Entry> file_;
};

}  // namespace cuda_arch
