// What is found inside one image, once it is unpacked.
#pragma once

#include "device_code.hpp"

namespace cuda_arch {

enum class Body {
  empty,
  traps,  ///< it does nothing but stop the program, perhaps with a message
  calls,  ///< it writes nothing itself, but calls something
  works,
};

struct Kernel {
  /// Mangled.
  std::string name;
  Body body = Body::works;
};

struct Contents {
  /// Whether it has a function, or a variable that holds something.
  bool has_code = false;
  Version toolkit;
  List<Kernel> kernels;
};

/// How much of an image to read. Each includes those before it.
enum class Depth { outline, names, bodies };

}  // namespace cuda_arch
