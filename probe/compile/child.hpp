// Children that are watched while they run, and the signals that must reach them.
#pragma once

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace cuda_arch {

/// Holds back the signals that end a compile, so that they are taken in turn and not by a handler.
class Signals {
public:
  Signals() {
    std::signal(SIGCHLD, SIG_DFL);
    sigemptyset(&held_);
    for (const int signal : {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
      struct sigaction action = {};
      sigaction(signal, nullptr, &action);
      if (action.sa_handler != SIG_IGN) {
        sigaddset(&held_, signal);
      }
    }
    sigprocmask(SIG_BLOCK, &held_, &original_);
  }

  /// Sleeps until a child ends, or for `seconds`, and gives 0; or gives the signal that came.
  int wait(double seconds) const {
    const auto nanoseconds = static_cast<long>(seconds * 1e9);
    const timespec limit = {nanoseconds / 1000000000, nanoseconds % 1000000000};
    const int signal = sigtimedwait(&held_, nullptr, &limit);
    return signal < 0 || signal == SIGCHLD ? 0 : signal;
  }

  /// Call before becoming another program.
  void release() const { sigprocmask(SIG_SETMASK, &original_, nullptr); }

private:
  sigset_t held_{};
  sigset_t original_{};
};

/// As fork(), but the child gets SIGTERM if this process is killed.
inline int fork_dependent() {
  const int parent = getpid();
  const int child = fork();
  if (child == 0 && (prctl(PR_SET_PDEATHSIG, SIGTERM), getppid() != parent)) {
    std::_Exit(1);
  }
  return child;
}

/// Ends this process as the one with that wait status ended.
[[noreturn]] inline void end_as(int status) {
  if (WIFSIGNALED(status)) {
    const rlimit no_core_file = {0, 0};
    setrlimit(RLIMIT_CORE, &no_core_file);
    std::signal(WTERMSIG(status), SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    std::raise(WTERMSIG(status));
  }
  std::_Exit(WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status));
}

/// Returns in a new child, while this process only passes on signals and the child's end. So
/// whoever kills the launcher outright leaves the child to stop nvcc and give back what it holds.
inline void continue_in_child(const Signals& signals) {
  const int child = fork_dependent();
  if (child <= 0) {
    return;
  }
  for (int status = 0;;) {
    if (const int signal = signals.wait(3600)) {
      kill(child, signal);
    } else if (waitpid(child, &status, WNOHANG) == child) {
      end_as(status);
    }
  }
}

}  // namespace cuda_arch
