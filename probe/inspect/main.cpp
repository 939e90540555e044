// The inspector: reports the device code in one file. cmake/plan/binary.cmake judges it.

#include "../common/record.hpp"
#include "reader.hpp"

namespace {

using cuda_arch::Record;

void report(const cuda_arch::Inventory& inventory) {
  for (const auto& [image, count] : inventory.counts()) {
    Record("image").text("image", image.c_str()).number("count", count).send();
  }
  for (const auto& [contents, shape] : inventory.shapes()) {
    Record("shape")
        .number("count", shape.containers)
        .text("example", shape.example.c_str())
        .text("ptx_version", contents.second.c_str())
        .text("images", contents.first.c_str())
        .send();
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::fputs("usage: inspect FILE\n", stderr);
    return 2;
  }
  std::FILE* const stream = std::fopen(argv[1], "rb");
  try {
    if (stream == nullptr) {
      throw cuda_arch::Unreadable{"cannot be opened"};
    }
    report(cuda_arch::read_device_code(stream));
  } catch (const cuda_arch::Unreadable& problem) {
    Record("problem").text("problem", problem.reason.c_str()).send();
    return 1;
  }
  return 0;
}
