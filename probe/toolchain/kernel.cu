// Compiled and linked, never run, by the toolchain under test (cmake/facts/trial.cmake).

__global__ void fill(int* value) { *value = 1; }

int main(int count, char** /*words*/) {
  if (count > 1) {
    fill<<<1, 1>>>(nullptr);
  }
  return 0;
}
