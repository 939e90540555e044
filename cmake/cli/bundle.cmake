# cuda-arch bundle: the module and its C++ as one file. That file writes them into the build folder
# and loads them from there, so it runs the very same code as the checkout.
_cuda_arch_use(cli/output facts/files version)

function(_cuda_arch_bundle_command call)
  _cuda_arch_bundle(text)
  _cuda_arch_out("${text}")
  _cuda_arch_exit(0)
endfunction()

function(_cuda_arch_bundle out)
  _cuda_arch_home(home)
  _cuda_arch_version(version)
  set(writes "")
  foreach(part IN ITEMS cmake probe)
    _cuda_arch_files_below(files "${home}/${part}")
    list(FILTER files INCLUDE REGEX "\\.(cmake|txt|[ch]pp|cuh?)$")
    list(FILTER files EXCLUDE REGEX "^(cli/|CudaArchDetect\\.cmake)")
    foreach(file IN LISTS files)
      file(READ "${home}/${part}/${file}" text)
      string(
        APPEND
        writes
        "\nfile(WRITE \"\${home}/${part}/${file}\" [==========[\n${text}]==========])\n"
      )
    endforeach()
  endforeach()
  string(MD5 hash "${writes}")
  string(SUBSTRING ${hash} 0 12 hash)
  file(READ "${home}/cmake/CudaArchDetect.cmake" entry)
  string(REGEX MATCH "^#\\[=.*=\\]\n" documentation "${entry}")
  file(READ "${home}/LICENSE" licence)
  file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/bundle.cmake.in" frame)
  string(CONFIGURE "${frame}" text @ONLY)
  set(${out} "${text}" PARENT_SCOPE)
endfunction()
