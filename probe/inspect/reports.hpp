// Collects the files' reports from all workers, and shows how far they are.
#pragma once

#include <chrono>
#include <deque>
#include <functional>

#include "file_report.hpp"
#include "text.hpp"

namespace cuda_arch {

class Reports {
public:
  std::vector<FileReport> files;

  explicit Reports(bool shows_progress) {
#ifdef _WIN32
    terminal_ = shows_progress ? std::fopen("CONOUT$", "w") : nullptr;
#else
    terminal_ = shows_progress ? std::fopen("/dev/tty", "w") : nullptr;
#endif
  }
  Reports(const Reports&) = delete;
  Reports& operator=(const Reports&) = delete;
  ~Reports() { end_progress(); }

  void add(FileReport report) {
    const std::lock_guard<std::mutex> lock(mutex_);
    files.push_back(std::move(report));
  }

  void add_tree(const Place& place) {
    FileReport report;
    report.place = place;
    report.is_tree = true;
    add(report);
  }

  /// Runs `read`, and reports what stops it. A file of another format matters only if it was named.
  void attempt(const Place& place, const std::function<void()>& read) {
    FileReport report;
    try {
      read();
      return;
    } catch (const Unreadable& problem) {
      report.problem = problem;
    } catch (const std::bad_alloc&) {
      report.problem = Unreadable{"needs more memory than there is"};
    }
    report.place = place;
    if (place.is_operand || report.problem->kind != Unreadable::other_format) {
      add(report);
    }
  }

  /// A new tree of files, which lasts as long as the reports that point to it.
  Owners* new_tree(const Owners* outer) {
    const std::lock_guard<std::mutex> lock(mutex_);
    return &trees_.emplace_back(outer);
  }

  void now_reading(const std::string& path) {
    const std::lock_guard<std::mutex> lock(mutex_);
    ++opened_;
    if (terminal_ != nullptr && Clock::now() >= next_showing_) {
      std::fprintf(
          terminal_, "\r%-78s\r",
          ("Reading file " + std::to_string(opened_) + ": " + printable(file_name(path), 48))
              .c_str());
      std::fflush(terminal_);
      next_showing_ = Clock::now() + std::chrono::milliseconds(50);
    }
  }

  void end_progress() {
    if (terminal_ != nullptr) {
      std::fprintf(terminal_, "\r%78s\r", "");
      std::fclose(terminal_);
      terminal_ = nullptr;
    }
  }

private:
  using Clock = std::chrono::steady_clock;

  std::mutex mutex_;
  std::deque<Owners> trees_;
  std::FILE* terminal_;
  Clock::time_point next_showing_;
  long long opened_ = 0;
};

}  // namespace cuda_arch
