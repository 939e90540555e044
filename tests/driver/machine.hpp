// The machine that the simulated driver and NVML pretend to be, read from the environment:
//
//   SIM_GPUS       "8.6=GeForce RTX 3090|7.5=T4", in NVML's order
//   SIM_DRIVER     580.65.06          SIM_CUDA        13.0
//   SIM_CU_INIT    what cuInit gives  SIM_NVML_INIT   what nvmlInit gives
//   SIM_ORDER      "reversed": CUDA's order is not NVML's
//   SIM_FAULT      hang, crash, noise, lost (the second GPU), nvml-hang, nvml-slow, stub, mig,
//                  exclusive or reserve (cuInit needs 8 GB of address space)
//   SIM_LOG        a file that gets a line for each cuInit and nvmlInit
#pragma once

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <string>
#include <thread>
#include <vector>

#ifdef _WIN32
#define SIM_EXPORT extern "C" __declspec(dllexport)
#else
#define SIM_EXPORT extern "C" __attribute__((visibility("default")))
#endif

namespace sim {

struct Gpu {
  int number;
  int major;
  int minor;
  std::string name;
};

inline std::string setting(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

inline int number(const std::string& text) {
  return static_cast<int>(std::strtol(text.c_str(), nullptr, 10));
}

inline bool has_fault(const char* fault) { return setting("SIM_FAULT") == fault; }

inline std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) {
    parts.push_back(part);
  }
  return parts;
}

inline std::vector<Gpu> gpus() {
  std::vector<Gpu> all;
  for (const std::string& entry : split(setting("SIM_GPUS"), '|')) {
    all.push_back({static_cast<int>(all.size()), number(entry),
                   number(entry.substr(entry.find('.') + 1)), entry.substr(entry.find('=') + 1)});
  }
  return all;
}

inline std::string uuid(const Gpu& gpu) {
  char text[48];
  std::snprintf(text, sizeof text, "GPU-%02x000000-0000-0000-0000-000000000000", gpu.number);
  return text;
}

inline void log(const char* call) {
  if (!setting("SIM_LOG").empty()) {
    std::ofstream(setting("SIM_LOG"), std::ios::app) << call << '\n';
  }
}

inline void hang() { std::this_thread::sleep_for(std::chrono::minutes(5)); }

inline int copy(char* destination, std::size_t size, const std::string& text) {
  std::snprintf(destination, size, "%s", text.c_str());
  return 0;
}

}  // namespace sim
