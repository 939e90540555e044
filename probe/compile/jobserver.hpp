// GNU Make's jobserver: a pipe with one byte for each job that may still start. A compile comes
// with one job's worth, and borrows a byte for each further thread.
#pragma once

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "text.hpp"

namespace cuda_arch {

class Jobserver {
public:
  explicit Jobserver(const std::string& makeflags) {
    std::string address;
    for (const std::string& word : split(makeflags, " ")) {
      if (starts_with(word, "--jobserver-auth=") || starts_with(word, "--jobserver-fds=")) {
        address = word.substr(word.find('=') + 1);
      } else if (starts_with(word, "-j")) {
        jobs_ = std::atoi(word.c_str() + 2);
      }
    }
    // Opened anew, since making the inherited end non-blocking would change it for Make too.
    pipe_ = open(path_of(address).c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
  }
  Jobserver(const Jobserver&) = delete;
  Jobserver& operator=(const Jobserver&) = delete;
  ~Jobserver() {
    keep(1);
    close(pipe_);
  }

  /// The threads, up to `wanted`, that may run now. It never waits. Before 4.4, Make closes the
  /// pipe for ordinary recipes; then its -j is the limit for each compile.
  int borrow(int wanted) {
    if (pipe_ < 0) {
      return jobs_ > 0 ? std::min(wanted, jobs_) : wanted;
    }
    for (char token = 0; threads() < wanted && read(pipe_, &token, 1) == 1;) {
      tokens_ += token;
    }
    return threads();
  }

  /// Gives back what `wanted` threads do not need.
  void keep(int wanted) {
    while (threads() > std::max(1, wanted) && write(pipe_, &tokens_.back(), 1) == 1) {
      tokens_.pop_back();
    }
  }

private:
  int threads() const { return 1 + static_cast<int>(tokens_.size()); }

  /// `address` is "fifo:PATH", or the numbers of both ends. Gives "" unless that is one pipe.
  static std::string path_of(const std::string& address) {
    std::vector<std::string> ends = split(address, ",");
    for (std::string& end : ends) {
      end.insert(0, "/proc/self/fd/");
    }
    if (starts_with(address, "fifo:")) {
      ends.assign(2, address.substr(5));
    }
    struct stat in = {};
    struct stat out = {};
    const bool is_pipe = ends.size() == 2 && stat(ends[0].c_str(), &in) == 0 &&
                         stat(ends[1].c_str(), &out) == 0 && S_ISFIFO(in.st_mode) &&
                         in.st_ino == out.st_ino;
    return is_pipe ? ends[0] : "";
  }

  int jobs_ = 0;
  int pipe_ = -1;
  std::string tokens_;
};

}  // namespace cuda_arch
