// libFuzzer's way into the inspector. Any input may be refused; none may fault, leak or hang.

#include "../../probe/inspect/reader.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  std::string bytes(data, size);
  std::FILE* const stream = fmemopen(bytes.data(), size, "rb");
  if (stream != nullptr) {
    try {
      cuda_arch::read_device_code(stream);
    } catch (const cuda_arch::Unreadable&) {
      // A refusal is a right answer.
    }
    std::fclose(stream);
  }
  return 0;
}
