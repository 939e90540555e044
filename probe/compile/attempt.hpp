// One run of nvcc under watch.
#pragma once

#include <sys/mman.h>

#include "../common/process.hpp"
#include "child.hpp"
#include "family.hpp"
#include "ledger.hpp"
#include "machine.hpp"

namespace cuda_arch {

/// Whether `errors` has the words of the shell, nvcc or GCC for a step that got SIGKILL. With
/// several threads, nvcc's exit status is the same for that as for any failure.
inline bool tells_of_a_kill(const std::string& errors) {
  return ("\n" + errors).find("\nKilled\n") != std::string::npos ||
         errors.find("' died due to signal 9") != std::string::npos ||
         errors.find(": Killed signal terminated program") != std::string::npos;
}

class Attempt {
public:
  /// Starts `command`. More than one thread is asked for in a variable, which no cache hashes, and
  /// which an nvcc without threads ignores. A terminal is left to nvcc, so that it keeps its
  /// colours.
  Attempt(const Command& command, int threads, const Signals& signals)
      : errors_(isatty(2) != 0 ? -1 : memfd_create("errors", MFD_CLOEXEC)),
        child_(fork_dependent()),
        family_(child_) {
    if (child_ > 0) {
      return;
    }
    if (threads > 1) {
      set_environment("NVCC_APPEND_FLAGS",
                      environment("NVCC_APPEND_FLAGS") + " --threads=" + std::to_string(threads));
    }
    if (child_ == 0) {
      dup2(errors_, 2);
    }
    signals.release();
    std::_Exit(hand_over(command));
  }
  Attempt(const Attempt&) = delete;
  Attempt& operator=(const Attempt&) = delete;
  ~Attempt() { close(errors_); }

  /// Passes on what it has written, and brings `seat` up to date. False once it has ended.
  bool measure(Seat& seat) {
    rusage total = {};
    const bool ended = wait4(child_, &status_, WNOHANG, &total) == child_;
    pass_on_errors();
    if (ended) {
      seat.largest = std::max(seat.largest, static_cast<double>(total.ru_maxrss) * 1024);
    } else if (!seat.hidden) {
      note(family_.usage(), seat);
    }
    return !ended;
  }

  void send(int signal) { family_.send(signal); }

  void discard() {
    const std::string temporary = environment("TMPDIR");
    family_.discard(temporary.empty() ? "/tmp" : temporary);
    waitpid(child_, &status_, 0);
  }

  /// As wait() gives it.
  int status() const { return status_; }

  /// If not, a cache may have answered.
  bool reached_device_code() const { return at_device_code_; }

  /// Whether it failed since it, or one of its steps, got SIGKILL: the end of one that finds no
  /// memory.
  bool was_killed() const {
    const int signal = WIFSIGNALED(status_) ? WTERMSIG(status_) : WEXITSTATUS(status_) - 128;
    return status_ != 0 &&
           (signal == SIGKILL || tells_of_a_kill(said_) || memory_kills() > kills_before_);
  }

private:
  void pass_on_errors() {
    char block[4096];
    for (long size = 0;
         (size = pread(errors_, block, sizeof block, static_cast<long>(said_.size()))) > 0;) {
      said_.append(block, size);
      std::fwrite(block, 1, size, stderr);
    }
  }

  void note(const Usage& usage, Seat& seat) {
    if (usage.largest > 1.01 * level_) {
      level_ = usage.largest;
      grew_at_ = now();
    }
    seat.growing = now() - grew_at_ < 1;
    seat.largest = std::max(seat.largest, usage.largest);
    seat.used = usage.bytes;
    width_ = std::max(width_, seat.threads);
    at_device_code_ |= usage.at_device_code;
    // A thread between two steps has no process, so it must be missed twice.
    if (at_device_code_) {
      seat.threads = std::clamp(std::max(usage.steps, steps_), 1, width_);
    }
    steps_ = usage.steps;
  }

  double kills_before_ = memory_kills();
  int errors_;
  int child_;
  Family family_;
  std::string said_;
  int status_ = 0;
  int width_ = 1;
  int steps_ = 0;
  double level_ = 0;
  double grew_at_ = 0;
  bool at_device_code_ = false;
};

}  // namespace cuda_arch
