// One compile's life: it queues, runs under watch, and queues again if it ran out of room.
#pragma once

#include "attempt.hpp"
#include "cache.hpp"
#include "jobserver.hpp"

namespace cuda_arch {

struct Setup {
  Command command;
  Job job;
  Cache cache = Cache::none;
  bool owns_width = true;  ///< Otherwise the project's own --threads stands.
  double memory = 0;       ///< The MEMORY setting; 0 without one.
  std::string store;       ///< Where the shared files are, without the end of their names.
};

inline std::string host_name() {
  char name[256] = {};
  gethostname(name, sizeof name - 1);
  return file_name(name);
}

inline std::string absolute(const std::string& path) {
  char folder[PATH_MAX];
  return path[0] == '/' || getcwd(folder, sizeof folder) == nullptr ? path : folder + ("/" + path);
}

class Compile {
public:
  // The jobserver comes first, before any file of ours can take the numbers of its closed pipe.
  Compile(const Setup& setup, const Signals& signals)
      : setup_(setup),
        signals_(signals),
        jobserver_(setup.job.uses_jobserver ? "" : environment("MAKEFLAGS")),
        ledger_(setup.store + ".seats-" + host_name()),
        history_(setup.store + ".history"),
        source_(absolute(setup.job.source)),
        name_(source_ + "\n" + absolute(setup.job.output)),
        folder_(source_.substr(0, source_.rfind('/'))) {
    room_.cores = usable_cores("");
    seat_.ticket = now();
    seat_.build = std::hash<std::string>()(absolute("."));
    seat_.hidden = setup.cache == Cache::sccache;
    seat_.step = history_.step_of(name_);
    seat_.widest = std::max(1, setup.job.targets);
    if (setup.job.threads >= 0) {
      seat_.widest =
          std::min(seat_.widest, setup.job.threads > 0 ? setup.job.threads : room_.cores);
    } else if (setup.job.links) {
      // With threads, nvcc runs an nvlink for each architecture at once, and all write one file.
      seat_.widest = 1;
    }
    seat_.narrowest = setup.owns_width ? 1 : seat_.widest;
  }

  /// False if the system does not show its memory, or the shared file cannot be used.
  bool can_work() const { return free_.bytes() >= 0 && ledger_.publish(seat_, shortest_pause); }

  /// Gives nvcc's wait status.
  int run() {
    for (int round = 1, kills = 0;; ++round) {
      if (const int signal = wait_for_room()) {
        return signal;
      }
      const int width = seat_.threads;
      Attempt attempt(setup_.command, setup_.owns_width ? width : 1, signals_);
      const End end = watch(attempt);
      learn(attempt);
      if (end == End::killed) {
        report_kill(++kills > 1, width);
      }
      if (end == End::final || kills > 1) {
        return attempt.status();
      }
      seat_.alone = kills > 0 || round >= most_rounds_among_others;
      seat_.threads = 0;
      seat_.used = 0;
      jobserver_.keep(1);
    }
  }

private:
  static constexpr double shortest_pause = 0.01;
  static constexpr int most_rounds_among_others = 8;
  enum class End { final, gave_way, killed };

  /// Reads the others' seats and the room.
  void look() {
    seats_ = ledger_.seats(seat_, index_);
    used_by_all_ = 0;
    for (const Seat& seat : seats_) {
      used_by_all_ += seat.used;
    }
    room_.memory = free_.bytes() + used_by_all_;
    if (setup_.memory > 0) {
      room_.memory = std::min(room_.memory, setup_.memory);
    }
    room_.usual_step = history_.step_of(folder_);
  }

  int pause(double seconds) const {
    ledger_.publish(seat_, seconds + shortest_pause);
    return signals_.wait(seconds);
  }

  /// Sets the seat's threads, or gives the signal that came first. The answer must hold twice, so
  /// that compiles which arrive or wake together see each other.
  int wait_for_room() {
    const double since = now();
    for (bool had_room = false;;) {
      look();
      const int width = width_to_start(seats_, index_, room_);
      if (width > 0 && had_room) {
        seat_.threads = setup_.owns_width ? jobserver_.borrow(width) : width;
        return 0;
      }
      had_room = width > 0;
      int places = 1;
      for (std::size_t ahead = 0; ahead < index_ && !had_room; ++ahead) {
        places += seats_[ahead].threads == 0 ? 1 : 0;
      }
      // Behind long compiles, looking often would take more from them than it could gain.
      const double patience = had_room ? 0 : (now() - since) / 200;
      if (const int signal = pause(std::min(1.0, std::max(patience, shortest_pause * places)))) {
        return signal;
      }
    }
  }

  End watch(Attempt& attempt) {
    bool interrupted = false;
    for (;;) {
      if (const int signal = pause(time_to_next_look())) {
        interrupted = true;
        attempt.send(signal);
      }
      if (!attempt.measure(seat_)) {
        return !interrupted && attempt.was_killed() ? End::killed : End::final;
      }
      jobserver_.keep(seat_.threads);
      look();
      if (!interrupted && must_give_way(seats_, index_, room_)) {
        attempt.discard();
        return End::gave_way;
      }
    }
  }

  /// Before the steps can fill the room, at two gibibytes a second on each core.
  double time_to_next_look() const {
    const double left = memory_limit(room_) - used_by_all_;
    return std::clamp(left / (room_.cores * 2 * gibibyte), shortest_pause, 0.2);
  }

  /// A hit in a cache says nothing of the compile, and one that was cut short gives only a floor.
  void learn(const Attempt& attempt) {
    if (setup_.cache != Cache::none && !attempt.reached_device_code()) {
      return;
    }
    const double guess = guess_step({}, room_);
    if (attempt.status() == 0) {
      const double usual = history_.step_of(folder_);
      history_.remember(name_, seat_.largest);
      history_.remember(folder_, usual > 0 ? 0.75 * usual + 0.25 * seat_.largest : seat_.largest);
    } else if (seat_.largest > (seat_.step > 0 ? seat_.step : guess)) {
      seat_.step = expected_step(seat_, guess);
      history_.remember(name_, seat_.step);
    }
  }

  void report_kill(bool again, int width) const {
    const char* const source = setup_.job.source.c_str();
    if (!again) {
      std::fprintf(stderr,
                   "cuda-arch: compiling %s was killed, as when memory runs out. Trying it "
                   "again alone.\n",
                   source);
      return;
    }
    std::fprintf(stderr,
                 "cuda-arch: compiling %s was killed again, although it ran alone with %d "
                 "thread(s). One of its steps had reached %.1f GB, and %.1f GB is free.\n"
                 "  Fix: give the machine or its container more memory, or split the file.\n"
                 "  Or: if that was plenty, lift another limit that kills, such as ulimit -t.\n",
                 source, width, seat_.largest / gibibyte, free_.bytes() / gibibyte);
  }

  const Setup& setup_;
  const Signals& signals_;
  Jobserver jobserver_;
  Ledger ledger_;
  History history_;
  FreeMemory free_{""};
  std::string source_;
  std::string name_;
  std::string folder_;

  Seat seat_;
  Seats seats_;
  std::size_t index_ = 0;
  Room room_;
  double used_by_all_ = 0;
};

}  // namespace cuda_arch
