#include <nanobind/nanobind.h>
#include <nanobind/stl/vector.h>

#include "my_project/saxpy.hpp"

namespace nb = nanobind;

NB_MODULE(_core, module) {
  module.def("saxpy", &my_project::saxpy, nb::arg("a"), nb::arg("x"), nb::arg("y"),
             nb::call_guard<nb::gil_scoped_release>(), "a * x + y, computed on the GPU.");
}
