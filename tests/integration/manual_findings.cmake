# docs/findings.md has a section for each code, with an example in the product's own words.
# example_<code>() provokes that finding, and leaves it in `output`. Where a real run would depend on
# this machine, it hands the facts of an ordinary machine to the stage that makes the finding.
include("${CMAKE_CURRENT_LIST_DIR}/support/examples.cmake")

set(CUDA /usr/local/cuda)
set(SYSTEM /usr/lib/x86_64-linux-gnu)

function(test_every_finding_has_a_section)
  file(STRINGS "${ROOT}/docs/findings.md" sections REGEX "^## ")
  list(TRANSFORM sections REPLACE "## " "")
  _cuda_arch_table_keys(codes findings)
  expect_equal("${sections}" "${codes}")
endfunction()

function(test_every_example_is_what_is_printed)
  need_libarchive()
  use_the_examples_toolkit()
  make_sample_wheel()
  _cuda_arch_table_keys(codes findings)
  foreach(code IN LISTS codes)
    simulate_the_examples_machine()
    set(ENV{XDG_CACHE_HOME} "${BUILD}/cache")
    check_example(${code})
  endforeach()
endfunction()

function(check_example code)
  string(MAKE_C_IDENTIFIER example_${code} example)
  cmake_language(CALL ${example})
  set(pattern "(note|warning|error): \\[${code}\\][^\n]*(\n  [^\n]*)*")
  expect_match("${output}" "${pattern}")
  string(REGEX MATCH "${pattern}" printed "${output}")
  file(READ "${ROOT}/docs/findings.md" rest)
  string(REGEX MATCH "\n## ${code}\n.*" rest "${rest}")
  take_block(rest)
  expect_match("${block}" "^[a-z]+: \\[${code}\\]")
  expect_example(docs/findings.md "```text\n" "${block}" "${printed}")
endfunction()

# Sets `output` to <findings>, worded for a configure.
function(word findings)
  set(output "")
  foreach(finding IN LISTS findings)
    _cuda_arch_unpack(finding severity)
    _cuda_arch_finding_text(text ${finding} configure)
    string(APPEND output "${finding.severity}: ${text}\n")
  endforeach()
  set(output "${output}" PARENT_SCOPE)
endfunction()

# Arguments are as for _cuda_arch_add_finding(), after its first.
macro(word_new)
  set(finding "")
  _cuda_arch_add_finding(finding ${ARGN})
  word(${finding})
endmacro()

# Arguments are as for plan().
macro(word_plan)
  plan(${ARGN})
  _cuda_arch_unpack(plan findings)
  word("${plan.findings}")
endmacro()

# For a driver whose answer has the fields <cuda>. Other arguments are fields of the observation.
macro(word_driver cuda)
  _cuda_arch_record(answer answer ${cuda})
  _cuda_arch_record(nvml answer done TRUE)
  _cuda_arch_record(seen observation cuda ${answer} nvml ${nvml} ${ARGN})
  _cuda_arch_unpack(seen entry)
  _cuda_arch_record(seen ${seen} path "${seen.entry};${CUDA}/lib64")
  _cuda_arch_driver_finding(finding ${seen})
  word(${finding})
endmacro()

# For nvcc 12.4 with GCC 14. Arguments are further fields of the toolkit.
macro(word_toolchain)
  _cuda_arch_record(
    toolkit toolkit
    title "nvcc 12.4.131" kind nvcc release 12.4 command ${CUDA}/bin/nvcc host /usr/bin/gcc
    host_title "GCC 14" ${ARGN}
  )
  _cuda_arch_toolchain_fault(finding ${toolkit} "" "${foreign_parts}")
  word(${finding})
endmacro()

# For a validation check. Arguments are its fields.
macro(word_check)
  _cuda_arch_record(check check name "NVIDIA H100 80GB HBM3" capability 90 ${ARGN})
  _cuda_arch_failed_check_finding(finding ${check} 90)
  word(${finding})
endmacro()

macro(example_no_driver)
  word_driver("error;libcuda.so.1: cannot open shared object file: No such file or directory")
endmacro()

macro(example_no_device)
  word_driver("status;100")
endmacro()

macro(example_devices_hidden)
  word_driver("status;100" restricted TRUE visible all)
endmacro()

macro(example_stub_driver)
  word_driver("status;34" real_file ${CUDA}/lib64/stubs/libcuda.so entry ${CUDA}/lib64/stubs)
endmacro()

macro(example_driver_mismatch)
  word_driver("status;803" real_file ${SYSTEM}/libcuda.so.580.65.06 kernel_version 575.51.03)
endmacro()

macro(example_compat_unsupported)
  word_driver(
    "status;804"
    real_file ${CUDA}/compat/libcuda.so.580.65.06 entry ${CUDA}/compat kernel_version 550.54.14
  )
endmacro()

macro(example_system_not_ready)
  word_driver("status;802" kernel_version 580.65.06)
endmacro()

macro(example_probe_failed)
  word_driver("status;999" kernel_version 580.65.06)
endmacro()

macro(example_gpu_too_old)
  cuda_arch(ANY explain --gpu "GTX 1080 Ti" --toolkit 13.0 --driver 580.65.06)
endmacro()

macro(example_driver_too_old)
  cuda_arch(ANY explain --gpu A100 --toolkit 13.0 --driver 550.54.14)
endmacro()

macro(example_ptx_too_new)
  word_plan(80 GPUS 90 TOOLKIT 12.9 DRIVER 12.4)
endmacro()

macro(example_gpu_too_new)
  cuda_arch(ANY explain --gpu "RTX 5090" --toolkit 12.4)
endmacro()

macro(example_gpu_not_covered)
  cuda_arch(flags 8.0)
endmacro()

macro(example_request_not_met)
  cuda_arch(FAILS inspect demo.whl --expect 7.5,8.0,9.0)
endmacro()

macro(example_jit_setting)
  run(ANY env CUDA_FORCE_PTX_JIT=1 "${ROOT}/bin/cuda-arch" flags native)
endmacro()

macro(example_kernel_empty)
  compile_sample(
    fast "__global__ void fast(int* x) {\n#if __CUDA_ARCH__ >= 800\n*x = 1;\n#endif\n}" 75 80-real
  )
  cuda_arch(inspect fast.o)
endmacro()

macro(example_login_node)
  write_script(scheduler/sbatch "")
  run(env -u SLURM_JOB_ID "PATH=${WORK}/scheduler:$ENV{PATH}" "${ROOT}/bin/cuda-arch" flags)
endmacro()

macro(example_plan_changed)
  word_plan("6.1 8.0 9.0" GPUS 90 DEFAULT)
endmacro()

macro(example_bad_request)
  cuda_arch(FAILS flags protable)
endmacro()

macro(example_arch_unsupported)
  cuda_arch(FAILS flags 61,90)
endmacro()

macro(example_bad_snapshot)
  file(WRITE "${WORK}/machines/node1.json" "")
  run(FAILS env CUDA_ARCH_DETECT_MACHINES=machines "${ROOT}/bin/cuda-arch" flags)
endmacro()

macro(example_feature_unavailable)
  cuda_arch(FAILS explain --gpu A100 --toolkit 13.0 --requires fp8)
endmacro()

macro(example_no_toolkit)
  _cuda_arch_phrase(problem no-compiler)
  word_toolchain(problem ${problem})
endmacro()

macro(example_toolkit_mixed)
  _cuda_arch_phrase(foreign_parts foreign-header release 11.8 file /usr/include/cuda_runtime_api.h)
  word_toolchain()
endmacro()

macro(example_host_compiler)
  word_toolchain(
    host_problem
    "${CUDA}/include/crt/host_config.h:143: -- unsupported GNU version! gcc versions later than 13 are not supported!"
  )
endmacro()

macro(example_libc_conflict)
  word_toolchain(glibc 2.41 libc_clash cospi)
endmacro()

macro(example_toolchain_broken)
  _cuda_arch_record(
    trial trial
    failed kernel error "sh: 1: cicc: not found" log /home/you/.cache/cuda-arch/kernel.log
  )
  word_toolchain(trial ${trial})
endmacro()

macro(example_library_missing)
  file(WRITE "${WORK}/app.cpp" "int main() {}")
  run(g++ -shared app.cpp -Wl,-soname,libcudnn.so.7 -o absent.so)
  run(g++ app.cpp -Wl,--no-as-needed absent.so -o app)
  cuda_arch(FAILS inspect app)
endmacro()

macro(example_library_mismatch)
  set(ENV{LD_LIBRARY_PATH} /opt/old/lib:/home/you/lib)
  _cuda_arch_record(
    library library
    name cublas version 12.1.3 file /opt/old/lib/libcublas.so.12 entry /opt/old/lib is_foreign 1
    header_version 12.4.5 header ${CUDA}/include/cublas_api.h link_file ${CUDA}/lib64/libcublas.so
    expected ${CUDA}/lib64/libcublas.so.12
  )
  _cuda_arch_toolkit_from_tables(toolkit 12.4)
  _cuda_arch_mismatch_finding(finding ${library} cublas warning ${toolkit})
  word(${finding})
endmacro()

macro(example_bad_binary)
  run(sh -c "head -c 1000 scale.o >cut.o")
  cuda_arch(FAILS inspect cut.o)
endmacro()

macro(example_cannot_judge)
  word_new(cannot-judge lacks-zstd INSTALL install-zstd)
endmacro()

macro(example_too_large)
  cuda_arch(FAILS inspect demo.whl --max-size 4K)
endmacro()

macro(example_gpu_busy)
  word_check(check values error 46 detail "CUDA-capable device(s) is/are busy or unavailable")
endmacro()

macro(example_validation_failed)
  _cuda_arch_record(check check name "NVIDIA H100 80GB HBM3" capability 90)
  _cuda_arch_toolkit_from_tables(toolkit 13.0)
  _cuda_arch_image_finding(finding ${check} 80-virtual 90 ${toolkit})
  word(${finding})
endmacro()
