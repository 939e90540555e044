// Runs tasks side by side. A task may add more.
#pragma once

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace cuda_arch {

class Workers {
public:
  /// More would not make a disk faster, and each may hold part of an archive in memory.
  static unsigned count() { return std::clamp(std::thread::hardware_concurrency(), 1U, 8U); }

  void add(std::function<void()> task) {
    const std::lock_guard<std::mutex> lock(mutex_);
    tasks_.push_back(std::move(task));
    ++unfinished_;
    changed_.notify_one();
  }

  /// Returns when no task is left.
  void finish() {
    std::vector<std::thread> threads;
    while (threads.size() + 1 < count()) {
      threads.emplace_back([this] { work(); });
    }
    work();
    for (std::thread& thread : threads) {
      thread.join();
    }
  }

private:
  void work() {
    std::unique_lock<std::mutex> lock(mutex_);
    while (unfinished_ > 0) {
      if (tasks_.empty()) {
        changed_.wait(lock);
        continue;
      }
      const std::function<void()> task = std::move(tasks_.front());
      tasks_.pop_front();
      lock.unlock();
      task();
      lock.lock();
      --unfinished_;
    }
    changed_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> tasks_;
  std::size_t unfinished_ = 0;
};

}  // namespace cuda_arch
