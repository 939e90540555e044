# Runs the inspector.
_cuda_arch_use(facts/program)

_cuda_arch_declare(
  binary
  [[
  file       its path
  images     how many it holds of each
  groups     its containers, grouped by what they hold
  problem    why it could not be read
  failure    why the inspector could not be built
  coverages  how each GPU fares
]]
)

_cuda_arch_declare(
  image_count
  [[
  image  90-real
  count  how many there are
]]
)

_cuda_arch_declare(
  container_group
  [[
  images       what each container holds, with spaces between
  ptx_version  that of its PTX
  count        how many containers there are
  example      an archive member that holds one
]]
)

function(_cuda_arch_read_binary out file)
  _cuda_arch_record(binary binary file "${file}")
  _cuda_arch_program(inspector inspect)
  _cuda_arch_unpack(inspector path failure)
  if(inspector.failure)
    _cuda_arch_record(binary ${binary} problem "was not read" failure ${inspector.failure})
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
    _cuda_arch_records_in(images "${output}" image image_count)
    _cuda_arch_records_in(groups "${output}" shape container_group)
    _cuda_arch_records_in(refusal "${output}" problem binary)
    _cuda_arch_unpack(refusal problem)
    if(NOT status EQUAL 0 AND NOT refusal)
      set(refusal.problem "could not be read (${status})")
    endif()
    # cuFFT packs its kernels in a form of its own. Its one container is a placeholder.
    _cuda_arch_pluck(counts "${groups}" count)
    if(file MATCHES "(^|/)(lib)?cufft(64_[0-9]+)?\\.[^/]*$" AND counts STREQUAL "1")
      set(groups "")
    endif()
    _cuda_arch_pluck(names "${images}" image)
    list(FILTER names INCLUDE REGEX "-lto$")
    _cuda_arch_where(images "${images}" image NOT ${names})
    _cuda_arch_record(
      binary ${binary} problem "${refusal.problem}" images "${images}" groups "${groups}"
    )
  endif()
  set(${out} "${binary}" PARENT_SCOPE)
endfunction()
