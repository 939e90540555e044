# The strongest compression that a toolkit has and that every known driver reads.

_cuda_arch_declare(
  compression
  [[
  flag         what asks nvcc for it; "" where the compiler has none
  format       zstd or LZ4
  driver_cuda  the CUDA version that a driver must support to run the result
]]
)

# zstd takes nvcc 12.8, and a driver for CUDA 12.4. With no driver known, it is used only where the
# toolkit needs such a driver anyway. LZ4 is read by every driver.
function(_cuda_arch_compression out toolkit machine)
  _cuda_arch_unpack(toolkit kind release)
  _cuda_arch_unpack(machine gpus)
  string(REGEX REPLACE "\\..*" ".0" floor "${toolkit.release}")
  set(zstd_is_read TRUE)
  foreach(owner IN LISTS machine machine.gpus)
    _cuda_arch_unpack(owner driver_cuda)
    if("${owner.driver_cuda}" VERSION_LESS 12.4)
      set(zstd_is_read FALSE)
    endif()
  endforeach()

  _cuda_arch_record(compression compression)
  if(NOT toolkit.kind STREQUAL "nvcc")
  elseif(floor VERSION_GREATER 12.4)
    _cuda_arch_record(compression compression flag --compress-mode=size format zstd driver_cuda ${floor})
  elseif(zstd_is_read AND toolkit.release VERSION_GREATER_EQUAL 12.8)
    _cuda_arch_record(compression compression flag --compress-mode=size format zstd driver_cuda 12.4)
  else()
    _cuda_arch_record(compression compression flag -Xfatbin=-compress-all format LZ4 driver_cuda ${floor})
  endif()
  set(${out} ${compression} PARENT_SCOPE)
endfunction()
