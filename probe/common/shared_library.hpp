// Loads a library at run time, so that nothing here needs a toolkit or a driver to link.
#pragma once

#include <cstdio>
#include <cstring>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace cuda_arch {

#ifdef _WIN32
constexpr const char* driver_library = "nvcuda.dll";
#else
constexpr const char* driver_library = "libcuda.so.1";
#endif

// Never unloads: drivers and CUDA libraries keep threads and exit handlers.
class SharedLibrary {
public:
  // As the loader would, takes a library of the same name that is already there before `path`.
  // Resolves every symbol, so that a mismatch shows now and not at some later call.
  explicit SharedLibrary(const char* path) {
    const char* slash = std::strrchr(path, '/');
    const char* name = slash != nullptr ? slash + 1 : path;
#ifdef _WIN32
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    handle_ = GetModuleHandleA(name);
    if (handle_ == nullptr) {
      handle_ = LoadLibraryExA(path, nullptr, slash != nullptr ? LOAD_WITH_ALTERED_SEARCH_PATH : 0);
    }
    if (handle_ == nullptr) {
      std::snprintf(text_, sizeof text_, "%s: Windows error %lu", path, GetLastError());
    }
#else
    handle_ = dlopen(name, RTLD_NOW | RTLD_NOLOAD);
    if (handle_ == nullptr) {
      handle_ = dlopen(path, RTLD_NOW);
    }
    if (handle_ == nullptr) {
      std::snprintf(text_, sizeof text_, "%s", dlerror());
    }
#endif
  }

  explicit operator bool() const { return handle_ != nullptr; }

  const char* error() const { return text_; }

  void* symbol(const char* name) const {
#ifdef _WIN32
    return reinterpret_cast<void*>(GetProcAddress(handle_, name));
#else
    return dlsym(handle_, name);
#endif
  }

  // Calls a function that returns a status. Gives `absent` if the library lacks it.
  static constexpr int absent = -1;
  template <typename... Arguments>
  int call(const char* name, Arguments... arguments) const {
    void* const address = handle_ != nullptr ? symbol(name) : nullptr;
    return address != nullptr ? reinterpret_cast<int (*)(Arguments...)>(address)(arguments...)
                              : absent;
  }

  // The file that was really loaded, or "" if it lacks `known_symbol`.
  const char* file(const char* known_symbol) {
    void* const address = symbol(known_symbol);
#ifdef _WIN32
    return address != nullptr && GetModuleFileNameA(handle_, text_, sizeof text_) != 0 ? text_ : "";
#else
    Dl_info info;
    return address != nullptr && dladdr(address, &info) != 0 ? info.dli_fname : "";
#endif
  }

private:
#ifdef _WIN32
  HMODULE handle_ = nullptr;
#else
  void* handle_ = nullptr;
#endif
  char text_[1024] = {};
};

}  // namespace cuda_arch
