# Runs the inspector. A binary is a record:
#   file
#   images    records of image and count
#   shapes    its containers, grouped by what they hold: records of images, ptx_version, count and
#             example (an archive member)
#   problem   why it could not be read; failure, why the inspector could not be built

function(_cuda_arch_read_binary out file)
  _cuda_arch_record(binary "" file "${file}")
  _cuda_arch_program(inspector inspect)
  _cuda_arch_unpack(inspector path)
  if(inspector.path STREQUAL "")
    _cuda_arch_record(binary "${binary}" problem "was not read" failure "${inspector}&unbuilt=TRUE")
  elseif(IS_DIRECTORY "${file}")
    _cuda_arch_record(binary "${binary}" problem "is a folder")
  elseif(NOT EXISTS "${file}")
    _cuda_arch_record(binary "${binary}" problem "does not exist")
  else()
    execute_process(
      COMMAND "${inspector.path}" "${file}"
      TIMEOUT 120
      RESULT_VARIABLE status
      ERROR_VARIABLE output
      ENCODING UTF-8
    )
    _cuda_arch_facts_in(images "${output}" image)
    _cuda_arch_facts_in(shapes "${output}" shape)
    _cuda_arch_facts_in(problem "${output}" problem)
    if(NOT status EQUAL 0 AND problem STREQUAL "")
      _cuda_arch_record(problem "" problem "could not be read (${status})")
    endif()
    # cuFFT packs its kernels in a form of its own. Its one container is a placeholder.
    if(file MATCHES "(^|/)(lib)?cufft(64_[0-9]+)?\\.[^/]*$" AND shapes MATCHES "^&count=1&[^;]*$")
      set(shapes "")
    endif()
    list(FILTER images EXCLUDE REGEX "-lto&")
    list(SORT images COMPARE NATURAL)
    _cuda_arch_record(binary "${binary}${problem}" images "${images}" shapes "${shapes}")
  endif()
  set(${out} "${binary}" PARENT_SCOPE)
endfunction()
