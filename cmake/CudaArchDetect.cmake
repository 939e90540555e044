#[=======================================================================[.rst:
CudaArchDetect
--------------

Finds this machine's GPUs, driver, toolkit and libraries, and sets
``CMAKE_CUDA_ARCHITECTURES`` for the targets created afterwards, in this folder
and below. If it configures and builds without a warning, the code loads on every
GPU that it listed or that you asked for; if it can't, you get the cause and a fix.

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

# The functions at hand are the first copy's, so this uses only what every version has.
function(_cuda_arch_warn_of_older_copy)
  file(STRINGS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/version.cmake" own REGEX PARENT_SCOPE)
  string(REGEX REPLACE "[^0-9.]" "" own "${own}")
  if(NOT COMMAND _cuda_arch_version)
    _cuda_arch_use(version)
  endif()
  _cuda_arch_version(first)
  get_property(is_told GLOBAL PROPERTY _CUDA_ARCH_SHADOWS_${own} SET)
  if(is_told OR first VERSION_GREATER_EQUAL own)
    return()
  endif()
  set_property(GLOBAL PROPERTY _CUDA_ARCH_SHADOWS_${own} TRUE)

  set(update "update the older one.")
  get_property(_cuda_arch_file GLOBAL PROPERTY _CUDA_ARCH_BUNDLE)
  if(_cuda_arch_file)
    set(update "update the older one: cuda-arch bundle \"${_cuda_arch_file}\"")
  endif()
  message(
    WARNING
    " CudaArchDetect ${first} was included first, and serves in place of this newer ${own}.\n"
    " Fix: include the newer copy first, or ${update}"
  )
endfunction()

# Where a build holds several copies of this module, the first one serves them all.
if(NOT COMMAND _cuda_arch_include)
  include("${CMAKE_CURRENT_LIST_DIR}/load.cmake")
  _cuda_arch_use(facts/head_start)
  _cuda_arch_begin_head_start()
  _cuda_arch_use(apply/commands)
else()
  _cuda_arch_warn_of_older_copy()
endif()
_cuda_arch_include()
