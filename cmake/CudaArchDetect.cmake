#[=======================================================================[.rst:
CudaArchDetect
--------------

Finds this machine's GPUs, driver, toolkit and libraries, and sets
``CMAKE_CUDA_ARCHITECTURES`` for the targets created afterwards, in this folder
and below. If it configures without a warning, the code loads on every GPU that
it listed; if it can't, you get the cause and the fix.

.. code-block:: cmake

  include(CudaArchDetect)  # best before CUDA is enabled; also works after
  project(app LANGUAGES CXX CUDA)

Users choose with ``-DCUDA_ARCH_DETECT_REQUEST=<request>``: ``auto`` (the
default), ``native``, ``portable``, or a list such as ``80;90a`` or ``8.6+PTX``.

It also defines ``cuda_arch_select``, ``cuda_arch_target``,
``cuda_arch_require_libraries``, ``cuda_arch_add_validation_tests``,
``cuda_arch_add_test``, ``cuda_arch_check_binary`` and the target
``CudaArchDetect::runtime``. The reference is docs/cmake.md.
#]=======================================================================]

# Where a build holds several copies of this module, the first one serves them all.
if(NOT COMMAND _cuda_arch_include)
  include("${CMAKE_CURRENT_LIST_DIR}/load.cmake")
  _cuda_arch_use(apply/commands)
endif()
_cuda_arch_include()
