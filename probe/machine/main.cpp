// The probe: reports facts about this machine and decides nothing. It is compiled at every first
// configure, so it keeps to the C library's headers.
//
//   probe nvml | cuda [<attribute>...] | libraries [<five arguments>]...

#include <cstdlib>

#include "driver.hpp"
#include "libraries.hpp"
#include "nvml.hpp"

#ifdef _WIN32
#include <io.h>
#endif

int main(int argc, char** argv) {
  // Probes run side by side as a pipeline, where a driver that prints would meet a closed pipe.
  dup2(2, 1);
  const char* job = argc > 1 ? argv[1] : "";
  if (std::strcmp(job, "nvml") == 0) {
    cuda_arch::report_nvml();
  } else if (std::strcmp(job, "cuda") == 0) {
    cuda_arch::report_driver(argv + 2);
  } else if (std::strcmp(job, "libraries") == 0) {
    cuda_arch::report_libraries(argc - 2, argv + 2);
  } else {
    std::fputs("usage: probe nvml | cuda [attribute...] | libraries [argument...]\n", stderr);
    return 2;
  }
  cuda_arch::Record(job).number("done", 1).send();
  // The libraries' exit handlers only take time.
  std::_Exit(0);
}
