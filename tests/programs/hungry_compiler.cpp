// Stands in for nvcc in the launcher's tests. For each thread that it is given, a step holds
// -DMIB=<n> mebibytes for 0.4 s. The file `log` gets "+<source>:<threads>" and then "-<source>".

#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

static void note(const std::string& line) {
  std::FILE* const log = std::fopen("log", "a");
  std::fprintf(log, "%s\n", line.c_str());
  std::fclose(log);
}

static int number_after(const std::string& text, const std::string& key, int fallback) {
  const std::size_t at = text.rfind(key);
  return at == std::string::npos ? fallback : std::atoi(&text[at + key.size()]);
}

int main(int argc, char** argv) {
  std::string flags;
  for (int at = 1; at < argc; ++at) {
    flags.append(" ").append(argv[at]);
  }
  const char* const appended = std::getenv("NVCC_APPEND_FLAGS");
  flags += appended != nullptr ? appended : "";
  const std::string source = argv[argc - 1];
  const int threads = number_after(flags, "--threads=", 1);

  note("+" + source + ":" + std::to_string(threads));
  for (int step = 0; step < threads; ++step) {
    if (fork() == 0) {
      const std::vector<char> held(std::size_t{1024} * 1024 * number_after(flags, "-DMIB=", 1), 1);
      usleep(400000);
      std::_Exit(held.back() - 1);
    }
  }
  while (wait(nullptr) > 0) {
  }
  note("-" + source);
}
