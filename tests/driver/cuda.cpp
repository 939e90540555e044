// A simulated libcuda, for tests only. It lists GPUs and runs nothing.

#include <algorithm>
#include <cctype>
#include <cstring>

#include "machine.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace {

constexpr int invalid_value = 1;
constexpr int out_of_memory = 2;
constexpr int not_initialized = 3;
constexpr int stub_library = 34;
constexpr int no_device = 100;
constexpr int invalid_device = 101;
constexpr int unknown_error = 999;

std::vector<sim::Gpu> visible;

// The GPU that an entry of CUDA_VISIBLE_DEVICES names, by place or by the start of its UUID.
const sim::Gpu* named_gpu(const std::vector<sim::Gpu>& all, std::string entry) {
  entry.erase(0, entry.find_first_not_of(' '));
  if (!entry.empty() && std::isdigit(static_cast<unsigned char>(entry[0])) != 0) {
    const auto place = static_cast<std::size_t>(sim::number(entry));
    return place < all.size() ? &all[place] : nullptr;
  }
  for (const sim::Gpu& gpu : all) {
    if (entry.size() > 4 && sim::uuid(gpu).rfind(entry, 0) == 0) {
      return &gpu;
    }
  }
  return nullptr;
}

// The real driver starts by reserving gigabytes that it never touches.
bool can_reserve_address_space() {
#ifdef __linux__
  const std::size_t size = std::size_t{8} << 30U;
  return mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED;
#else
  return true;
#endif
}

int choose_visible() {
  std::vector<sim::Gpu> all = sim::gpus();
  if (sim::setting("SIM_ORDER") == "reversed") {
    std::reverse(all.begin(), all.end());
  }
  visible.clear();
  if (std::getenv("CUDA_VISIBLE_DEVICES") == nullptr) {
    visible = all;
  }
  for (const std::string& entry : sim::split(sim::setting("CUDA_VISIBLE_DEVICES"), ',')) {
    const sim::Gpu* gpu = named_gpu(all, entry);
    if (gpu == nullptr) {
      break;
    }
    const auto same = [gpu](const sim::Gpu& other) { return other.number == gpu->number; };
    if (std::any_of(visible.begin(), visible.end(), same)) {
      visible.clear();
      return invalid_device;
    }
    visible.push_back(*gpu);
  }
  return visible.empty() ? no_device : 0;
}

}  // namespace

SIM_EXPORT int cuDriverGetVersion(int* version) {
  if (sim::has_fault("stub")) {
    return stub_library;
  }
  const std::string release = sim::setting("SIM_CUDA");
  *version = sim::number(release) * 1000 + sim::number(release.substr(release.find('.') + 1)) * 10;
  return 0;
}

SIM_EXPORT int cuInit(unsigned /*flags*/) {
  sim::log("cuInit");
  if (sim::has_fault("hang")) {
    sim::hang();
  } else if (sim::has_fault("crash")) {
    std::abort();
  } else if (sim::has_fault("noise")) {
    std::fputs("sm_10 [unclosed; &capability=10 \\", stdout);
    std::fflush(stdout);
    std::fputs("error: \xff\xfe 35;", stderr);
  } else if (sim::has_fault("stub")) {
    return stub_library;
  } else if (sim::has_fault("reserve") && !can_reserve_address_space()) {
    return out_of_memory;
  }
  const int forced = sim::number(sim::setting("SIM_CU_INIT"));
  return forced != 0 ? forced : choose_visible();
}

SIM_EXPORT int cuDeviceGetCount(int* count) {
  *count = static_cast<int>(visible.size());
  return visible.empty() ? not_initialized : 0;
}

SIM_EXPORT int cuDeviceGet(int* device, int index) {
  *device = index;
  return sim::has_fault("lost") && index == 1 ? unknown_error : 0;
}

SIM_EXPORT int cuDeviceGetName(char* name, int size, int device) {
  return sim::copy(name, size, visible.at(device).name);
}

SIM_EXPORT int cuDeviceGetUuid_v2(unsigned char* bytes, int device) {
  std::memset(bytes, 0, 16);
  bytes[0] = static_cast<unsigned char>(visible.at(device).number);
  return 0;
}

SIM_EXPORT int cuDeviceTotalMem_v2(std::size_t* bytes, int /*device*/) {
  *bytes = std::size_t{8} << 30U;
  return 0;
}

SIM_EXPORT int cuDeviceGetAttribute(int* value, int attribute, int device) {
  switch (attribute) {
    case 10: *value = 32; return 0;
    case 16: *value = 48; return 0;
    case 20: *value = sim::has_fault("exclusive") ? 3 : 0; return 0;
    case 75: *value = visible.at(device).major; return 0;
    case 76: *value = visible.at(device).minor; return 0;
    default: return invalid_value;
  }
}
