// Does the probe's work in a child that the caller need not wait for. A process that has opened a
// GPU is slow to end, and one that is stuck in the driver cannot be killed at all.
#pragma once

#include <cstdlib>

#ifdef __linux__
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

namespace cuda_arch {

// Lets the caller go on, and returns in a process that holds a lock on `path` for as long as it
// lives. That is ten seconds at most, since nobody else would end it if the driver hung.
inline void go_into_background([[maybe_unused]] const char* path) {
#ifdef __linux__
  if (fork() != 0) {
    std::_Exit(0);
  }
  alarm(10);
  if (lockf(open(path, O_WRONLY | O_CREAT, 0666), F_LOCK, 0) != 0) {
    std::_Exit(1);
  }
#endif
}

// Ends the process once `work` has returned, or in the way that `work` died.
template <typename Work>
[[noreturn]] void exit_after(Work work) {
#ifdef __linux__
  int finished[2];
  const pid_t child = pipe(finished) == 0 ? fork() : -1;
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    work();
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
    std::_Exit(write(finished[1], "", 1) == 1 ? 0 : 1);
  }
  if (child > 0) {
    close(finished[1]);
    char signal = 0;
    int status = 0;
    if (read(finished[0], &signal, 1) != 1 && waitpid(child, &status, 0) == child &&
        WIFSIGNALED(status)) {
      std::raise(WTERMSIG(status));
    }
    std::_Exit(WEXITSTATUS(status));
  }
#endif
  work();
  // The libraries' exit handlers only take time.
  std::_Exit(0);
}

}  // namespace cuda_arch
