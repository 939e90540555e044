// Starts the command that a launcher stands in front of.
#pragma once

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

#ifdef _WIN32
#include <io.h>
#include <process.h>
#else
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace cuda_arch {

using Command = std::vector<std::string>;

constexpr int not_started = 127;

#ifdef _WIN32
// Windows hands a program one line, which its runtime splits again by these rules.
inline std::string quoted(const std::string& word) {
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char letter : word) {
    text.append(letter == '"' ? backslashes + 1 : 0, '\\').push_back(letter);
    backslashes = letter == '\\' ? backslashes + 1 : 0;
  }
  return text.append(backslashes, '\\') + "\"";
}
#endif

inline std::string environment(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value != nullptr ? value : "";
}

inline void set_environment(const char* name, const std::string& value) {
#ifdef _WIN32
  _putenv_s(name, value.c_str());
#else
  setenv(name, value.c_str(), 1);
#endif
}

// Becomes `command` where the system allows, so that the caller sees its signals and can end it.
inline int hand_over(Command command) {
  const std::string program = command.front();
  std::vector<char*> words;
  for (std::string& word : command) {
#ifdef _WIN32
    word = quoted(word);
#endif
    words.push_back(word.data());
  }
  words.push_back(nullptr);
  std::fflush(nullptr);
  errno = 0;
#ifdef _WIN32
  const auto status = static_cast<int>(_spawnvp(_P_WAIT, program.c_str(), words.data()));
  if (status != -1 || errno == 0) {
    return status;
  }
#else
  execvp(program.c_str(), words.data());
#endif
  std::fprintf(stderr, "Cannot start %s: %s\n", program.c_str(), std::strerror(errno));
  return not_started;
}

inline int run(const Command& command) {
#ifdef _WIN32
  return hand_over(command);
#else
  std::fflush(nullptr);
  const pid_t child = fork();
  if (child == 0) {
    std::_Exit(hand_over(command));
  }
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) < 0) {
    return not_started;
  }
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
#endif
}

// Runs `command`, and gives its exit status. Its standard output goes to `output`.
inline int capture(const Command& command, std::string& output) {
  std::FILE* const file = std::tmpfile();
  if (file == nullptr) {
    std::perror("Cannot create a temporary file");
    return not_started;
  }
  std::fflush(stdout);
  const int original = dup(1);
  dup2(fileno(file), 1);
  const int status = run(command);
  dup2(original, 1);
  close(original);
  std::rewind(file);
  char block[4096];
  for (std::size_t size = 0; (size = std::fread(block, 1, sizeof block, file)) > 0;) {
    output.append(block, size);
  }
  std::fclose(file);
  return status;
}

}  // namespace cuda_arch
