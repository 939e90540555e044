// Loads CUDA libraries one after another, as a program that links them all would, and reports
// which file each came from and what version it says it is.
#pragma once

#include "../common/record.hpp"
#include "../common/shared_library.hpp"

namespace cuda_arch {

// Styles: property, call(part, &value); pair, call(&major, &minor); otherwise call(&packed).
inline void add_version(Record& record, const SharedLibrary& library, const char* call,
                        const char* style) {
  int parts[3] = {};
  if (std::strcmp(style, "property") == 0) {
    for (int part = 0; part < 3; ++part) {
      if (library.call(call, part, &parts[part]) != 0) {
        return;
      }
    }
    record.number("major", parts[0]).number("minor", parts[1]).number("patch", parts[2]);
  } else if (std::strcmp(style, "pair") == 0) {
    if (library.call(call, &parts[0], &parts[1]) == 0) {
      record.number("major", parts[0]).number("minor", parts[1]);
    }
  } else if (library.call(call, &parts[0]) == 0) {
    record.number("packed", parts[0]);
  }
}

// Five arguments a library: name, path, version call, style, and the call that gives its CUDA.
inline void report_libraries(int count, char** arguments) {
  for (; count >= 5; count -= 5, arguments += 5) {
    Record("libraries-step").text("step", arguments[1]).send();
    SharedLibrary library(arguments[1]);
    Record record("libraries-item");
    record.text("name", arguments[0]);
    if (library) {
      record.text("file", library.file(arguments[2]));
      add_version(record, library, arguments[2], arguments[3]);
      if (void* const built_for = library.symbol(arguments[4])) {
        const std::size_t release = reinterpret_cast<std::size_t (*)()>(built_for)();
        record.number("built_for", static_cast<long long>(release));
      }
    } else {
      record.text("error", library.error());
    }
    record.send();
  }
}

}  // namespace cuda_arch
