// Runs a command, and prints the most resident memory that it and its descendants held together.

#include "../../probe/common/process.hpp"
#include "../../probe/compile/child.hpp"
#include "../../probe/compile/family.hpp"

int main(int argc, char** argv) {
  const int child = cuda_arch::fork_dependent();
  if (child <= 0) {
    return cuda_arch::hand_over({argv + 1, argv + argc});
  }
  cuda_arch::Family family(child);
  double peak = 0;
  int status = 0;
  while (waitpid(child, &status, WNOHANG) == 0) {
    peak = std::max(peak, family.usage().bytes);
    usleep(25000);
  }
  std::printf("peak MiB: %.0f\n", peak / (1024 * 1024));
  std::fflush(stdout);
  cuda_arch::end_as(status);
}
