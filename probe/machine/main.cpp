// The probe: reports facts about this machine and decides nothing. It is compiled at every first
// configure, so it keeps to the C library's headers.
//
//   probe nvml [<lock>] | cuda [<attribute>...] | libraries [<five arguments>]...

#include "driver.hpp"
#include "libraries.hpp"
#include "nvml.hpp"
#include "worker.hpp"

#ifdef _WIN32
#include <io.h>
#endif

int main(int argc, char** argv) {
  const char* job = argc > 1 ? argv[1] : "";
  const auto is = [job](const char* name) { return std::strcmp(job, name) == 0; };
  if (!is("nvml") && !is("cuda") && !is("libraries")) {
    std::fputs("usage: probe nvml | cuda [attribute...] | libraries [argument...]\n", stderr);
    return 2;
  }
  // Probes run side by side as a pipeline, where a driver that prints would meet a closed pipe.
  dup2(2, 1);
  if (is("nvml") && argc == 3) {
    cuda_arch::go_into_background(argv[2]);
  }
  cuda_arch::exit_after([&] {
    if (is("nvml")) {
      cuda_arch::report_nvml();
    } else if (is("cuda")) {
      cuda_arch::report_driver(argv + 2);
    } else {
      cuda_arch::report_libraries(argc - 2, argv + 2);
    }
    cuda_arch::Record(job).number("done", 1).send();
  });
}
