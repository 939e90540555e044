// Asks the CUDA driver what this process would see. It creates no context, so a busy GPU answers.
#pragma once

#include <cstdlib>

#include "../common/record.hpp"
#include "../common/shared_library.hpp"

namespace cuda_arch {

constexpr int compute_mode_attribute = 20;
constexpr int capability_major_attribute = 75;
constexpr int capability_minor_attribute = 76;

inline void add_uuid(Record& record, const SharedLibrary& driver, int device) {
  unsigned char bytes[16] = {};
  if (driver.call("cuDeviceGetUuid_v2", bytes, device) != 0 &&
      driver.call("cuDeviceGetUuid", bytes, device) != 0) {
    return;
  }
  char text[48] = "GPU";
  int length = 3;
  for (int i = 0; i < 16; ++i) {
    const bool starts_group = i == 0 || (i >= 4 && i <= 10 && i % 2 == 0);
    length += std::snprintf(text + length, 4, "%s%02x", starts_group ? "-" : "", bytes[i]);
  }
  record.text("uuid", text);
}

// `attributes` is a null-ended list of CUdevice_attribute numbers to report besides.
inline void report_cuda_gpu(const SharedLibrary& driver, int index, char** attributes) {
  int device = 0;
  char name[256] = {};
  int major = 0;
  int minor = 0;
  int mode = 0;
  int status = driver.call("cuDeviceGet", &device, index);
  if (status == 0) {
    status = driver.call("cuDeviceGetAttribute", &major, capability_major_attribute, device);
  }
  if (status == 0) {
    status = driver.call("cuDeviceGetAttribute", &minor, capability_minor_attribute, device);
    driver.call("cuDeviceGetName", name, int{sizeof name - 1}, device);
    driver.call("cuDeviceGetAttribute", &mode, compute_mode_attribute, device);
  }
  Record record("cuda-item");
  record.number("status", status).number("index", index).text("name", name);
  record.number("capability", major * 10 + minor).number("mode", mode);
  if (status == 0 && *attributes != nullptr) {
    std::size_t memory = 0;
    if (driver.call("cuDeviceTotalMem_v2", &memory, device) == 0) {
      record.number("memory", static_cast<long long>(memory));
    }
    add_uuid(record, driver, device);
    char values[2048] = {};
    std::size_t length = 0;
    for (; *attributes != nullptr && length + 32 < sizeof values; ++attributes) {
      int value = 0;
      const auto attribute = static_cast<int>(std::strtol(*attributes, nullptr, 10));
      if (driver.call("cuDeviceGetAttribute", &value, attribute, device) == 0) {
        length += std::snprintf(values + length, 32, " %d:%d", attribute, value);
      }
    }
    record.text("attributes", values);
  }
  record.send();
}

inline void report_driver(char** attributes) {
  Record("cuda-step").text("step", "loading the driver").send();
  SharedLibrary driver(driver_library);
  if (!driver) {
    Record("cuda").text("error", driver.error()).send();
    return;
  }
  int version = 0;
  driver.call("cuDriverGetVersion", &version);
  Record("cuda").text("file", driver.file("cuInit")).number("version", version).send();

  Record("cuda-step").text("step", "cuInit").send();
  int count = 0;
  int status = driver.call("cuInit", 0U);
  if (status == 0) {
    status = driver.call("cuDeviceGetCount", &count);
  }
  Record("cuda").number("status", status).send();
  Record("cuda-step").text("step", "listing the GPUs").send();
  for (int index = 0; index < count; ++index) {
    report_cuda_gpu(driver, index, attributes);
  }
}

}  // namespace cuda_arch
