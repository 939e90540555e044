# CPack runs this on the staged files. For the DEB, it moves them to where Debian wants them.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(usr "${CPACK_TEMPORARY_INSTALL_DIRECTORY}/usr")
set(home "${usr}/share/CudaArchDetect")

file(REMOVE "${usr}/bin/cuda-arch.cmd")
file(RENAME "${usr}/share/zsh/site-functions" "${usr}/share/zsh/vendor-completions")
file(READ "${home}/LICENSE" licence)
file(WRITE "${usr}/share/doc/cuda-arch-detect/copyright" "${licence}")

set(page "${usr}/share/man/man1/cuda-arch.1")
execute_process(COMMAND gzip -9n "${page}" COMMAND_ERROR_IS_FATAL ANY)

# /usr/share is for files that serve every kind of processor.
if(EXISTS "${home}/programs")
  file(MAKE_DIRECTORY "${usr}/lib")
  file(RENAME "${home}/programs" "${usr}/lib/cuda-arch-detect")
  file(CREATE_LINK ../../lib/cuda-arch-detect "${home}/programs" SYMBOLIC)
endif()
