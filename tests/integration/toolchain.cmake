# Choosing a toolkit and host compiler, and the findings about them.

function(test_a_gpu_that_needs_the_other_toolkit)
  need_nvcc(older 12.9)
  need_nvcc(newer 13.0)
  put_toolkit_on_path(13.0)
  simulate("6.1=GeForce GTX 1060" DRIVER 580.65.06 13.0)
  set(ENV{CUDA_ARCH_DETECT_TOOLKIT_PATHS} "${older}")
  write_project("${APP}")
  configure(FAILS)
  expect_findings(gpu-too-old)
  expect_said("-DCMAKE_CUDA_COMPILER=${older}")

  configure(-DCUDA_ARCH_DETECT_SELECT_TOOLKIT=ON)
  expect_findings()
  expect_said("selected nvcc 12.9")
  configure()
  expect_findings()
  build()
  expect_built(app 61)

  configure_afresh(FAILS -DCUDA_ARCH_DETECT_SELECT_TOOLKIT=ON "-DCMAKE_CUDA_COMPILER=${newer}")
  expect_findings(gpu-too-old)
  expect_said("${older}")
endfunction()

function(test_a_driver_that_needs_the_other_toolkit)
  need_nvcc(older 12.4)
  put_toolkit_on_path(13.0)
  simulate(8.0 DRIVER 535.183.01 12.2)
  set(ENV{CUDA_HOME} "${older}")
  write_project("${PLAN_ONLY}")
  configure(FAILS)
  expect_findings(driver-too-old)
  expect_said("-DCMAKE_CUDA_COMPILER=${older}")
endfunction()

function(test_a_host_compiler_that_is_too_new)
  need_program(clang clang++-19)
  use_toolkit(12.4)
  simulate(8.6)
  write_project("${PLAN_ONLY}")
  configure(FAILS "-DCMAKE_CUDA_HOST_COMPILER=${clang}" -DCUDA_ARCH_DETECT_SELECT_TOOLKIT=ON)
  expect_findings(host-compiler)
  expect_said("clang 19" "must be less than 18")
  expect_match("${output}" "-DCMAKE_CUDA_HOST_COMPILER=[^ \n]*g\\+\\+")
  configure_afresh(
    "-DCMAKE_CUDA_HOST_COMPILER=${clang}" -DCMAKE_CUDA_FLAGS=-allow-unsupported-compiler
  )
  expect_findings()

  # As nvcc's default it was not named outright, and so may be switched.
  write_script(bin/gcc "exec '${clang}' \"$@\"")
  set(ENV{PATH} "${WORK}/bin:$ENV{PATH}")
  write_project("${APP}")
  configure_afresh(FAILS)
  expect_findings(host-compiler)
  configure(-DCUDA_ARCH_DETECT_SELECT_TOOLKIT=ON)
  expect_findings()
  configure()
  expect_findings()
  build()
endfunction()

function(test_a_wrong_compiler_path cmake)
  use_cmake(${cmake})
  simulate(8.6)
  write_project("${APP}")
  configure(FAILS -DCMAKE_CUDA_COMPILER=/usr/local/cuda-99/bin/nvcc)
  expect_findings(no-toolkit)
  expect_said("cuda-99/bin/nvcc does not exist" "is here and works")
  configure_afresh(FAILS -DCMAKE_CUDA_COMPILER=g++)
  expect_said("is neither nvcc nor clang")
  configure_afresh(FAILS -DCMAKE_CUDA_HOST_COMPILER=/no/such/g++)
  expect_findings(host-compiler)
endfunction()

function(test_with_no_nvcc_on_path_it_finds_one)
  simulate(8.6)
  _cuda_arch_search_path(folders PATH)
  set(path "")
  foreach(folder IN LISTS folders)
    if(NOT EXISTS "${folder}/nvcc")
      string(APPEND path "${folder}:")
    elseif(EXISTS "${folder}/sh")
      skip("a system folder without nvcc")
    endif()
  endforeach()
  set(ENV{PATH} "${path}")
  set(ENV{CUDAToolkit_ROOT} "${NVCC}")
  write_project("${APP}")
  configure(-Wno-dev)
  expect_said("there is no nvcc on PATH")
  expect_list(86)
endfunction()

function(test_every_kind_of_installation_is_found)
  simulate(6.1)
  set(ENV{HOME} "${WORK}/home")
  set(ENV{VIRTUAL_ENV} "${WORK}/venv")
  set(ENV{NVHPC_ROOT} "${WORK}/hpc")
  set(ENV{CUDA_PATH_V12_8} "${WORK}/versioned")
  file(WRITE "${WORK}/home/.conda/environments.txt" "${WORK}/conda\n")
  foreach(
    place
    IN
    ITEMS
    12.4:conda
    12.8:versioned
    12.9:hpc/cuda/12.9
    13.2:venv/lib/python3.12/site-packages/nvidia/cu13
  )
    string(REPLACE ":" ";" place ${place})
    list(POP_FRONT place release folder)
    need_nvcc(nvcc ${release})
    write_script(${folder}/bin/nvcc "exec '${nvcc}' \"$@\"")
  endforeach()
  cuda_arch(ANY doctor)
  foreach(
    line
    IN
    ITEMS
    "conda/bin/nvcc +works"
    "versioned/bin/nvcc +works"
    "12.9/bin/nvcc +works"
    "cu13/bin/nvcc +gpu-too-old"
  )
    expect_match("${output}" "${line}")
  endforeach()
endfunction()

function(test_parts_of_two_toolkits)
  need_nvcc(other 12.4)
  use_toolkit(12.9)
  simulate(8.6)
  write_project("${PLAN_ONLY}")
  string(REPLACE bin/nvcc targets/x86_64-linux other_root "${other}")
  configure(FAILS "-DCMAKE_CUDA_FLAGS=-I${other_root}/include")
  expect_findings(toolkit-mixed)
  expect_said("headers of CUDA 12.4: ${other_root}/include/cuda_runtime_api.h")

  # An nvcc whose own ptxas and runtime library are another's.
  string(REPLACE bin/nvcc targets/x86_64-linux root "${NVCC}")
  file(COPY "${NVCC}" DESTINATION "${WORK}/mixed/bin")
  get_filename_component(other_bin "${other}" DIRECTORY)
  file(
    WRITE "${WORK}/mixed/bin/nvcc.profile"
    "PATH += ${other_bin}:\nINCLUDES += -I${root}/include\nLIBRARIES =+ -L${other_root}/lib\n"
  )
  configure_afresh(FAILS "-DCMAKE_CUDA_COMPILER=${WORK}/mixed/bin/nvcc")
  expect_findings(toolkit-mixed)
  expect_said("ptxas of CUDA 12.4" "runtime library of CUDA 12.4")
endfunction()

function(test_a_compiler_named_after_the_include)
  need_nvcc(other 12.4)
  put_toolkit_on_path(13.0)
  simulate(8.6)
  write_project("include(CudaArchDetect)\nset(CMAKE_CUDA_COMPILER \"${other}\")\nproject(app CUDA)")
  configure()
  expect_findings()
  expect_said("nvcc 12.4")
  configure()
  expect_findings()
  expect_no_match("${output}" "nvcc 13.0")
endfunction()

function(test_a_glibc_that_is_too_new)
  simulate(8.6)
  write_project("${PLAN_ONLY}")
  foreach(case IN ITEMS 12.9:41:cospi 13.0:41: 13.0:42:rsqrt 13.2:42:)
    string(REGEX MATCH "(.*):(.*):(.*)" case ${case})
    set(minor ${CMAKE_MATCH_2})
    set(clash "${CMAKE_MATCH_3}")
    use_toolkit(${CMAKE_MATCH_1})
    file(
      WRITE "${WORK}/glibc-${minor}/features.h"
      "#include_next <features.h>\n#undef __GLIBC_MINOR__\n#define __GLIBC_MINOR__ ${minor}\n"
    )
    set(ENV{CPATH} "${WORK}/glibc-${minor}")
    configure_afresh(ANY)
    if(clash)
      expect_findings(libc-conflict)
      expect_said("glibc 2.${minor}" "${clash}()")
    else()
      expect_findings()
    endif()
  endforeach()
endfunction()

function(test_libraries_from_two_toolkits)
  need_part(nvcc libraries-12.9/bin/nvcc "cuBLAS and cuSOLVER 12.9")
  need_part(older libraries-12.8/lib "cuBLAS 12.8")
  set(ENV{CUDACXX} "${nvcc}")
  simulate(8.6)
  write_project("${PLAN_ONLY}if(REQUIRE)\ncuda_arch_require_libraries(cusolver 11.7)\nendif()")
  configure(-DREQUIRE=ON)
  expect_findings()

  set(ENV{LD_LIBRARY_PATH} "$ENV{LD_LIBRARY_PATH}:${older}")
  configure(-DREQUIRE=OFF)
  expect_findings(library-mismatch)
  configure(FAILS -DREQUIRE=ON)
  expect_said(
    "${older}/libcublas.so.12" "/libcusolver.so.11" "The LD_LIBRARY_PATH entry ${older} comes first"
  )
  expect_match("${output}" "CMake Error[^\n]*\n +.library-mismatch")
endfunction()

function(test_required_libraries)
  use_toolkit(12.4)
  simulate(8.6)
  write_project("${PLAN_ONLY}cuda_arch_require_libraries(\${WANTED})")
  configure(-DWANTED=cudart<semicolon>12.4.127)
  expect_findings()
  configure(FAILS -DWANTED=cudart<semicolon>12.5)
  expect_findings(library-mismatch)
  configure(FAILS -DWANTED=cuFFT)
  expect_findings(library-missing)
  configure(FAILS -DWANTED=cublass)
  expect_said("did you mean cublas?")
endfunction()

function(test_every_library_loads_with_its_version)
  need_libraries(cublas cusolver cusparse cufft curand nvrtc cudnn nccl)
  simulate(8.6)
  cuda_arch(
    ANY doctor --json --requires cudart,cublas,cusolver,cusparse,cufft,curand,nvrtc,cudnn,nccl
  )
  expect_json("${stdout}" "[]" findings)
  foreach(name IN ITEMS cudart cublas cusolver cusparse cufft curand nvrtc cudnn nccl)
    string(JSON header GET "${stdout}" libraries ${name} header_version)
    expect_json("${stdout}" "${header}" libraries ${name} version)
  endforeach()
endfunction()

function(test_a_future_toolkit_and_gpu_need_no_table)
  simulate("15.3=Future" DRIVER 800.1 15.1)
  write_script(
    nvcc
    "case $1 in
    --version) echo 'Cuda compilation tools, release 15.1, V15.1.7' ;;
    --help) echo \"Allowed values for this option: 'sm_120','sm_150','sm_150a','sm_150f','sm_153','sm_153a','sm_153f'.\" ;;
    *) echo 'cuda_arch_host GCC 20' ;;
    esac"
  )
  set(ENV{CUDACXX} "${WORK}/nvcc")
  foreach(
    pair
    IN
    ITEMS
    "auto=153"
    "native-specific=153a-real"
    "portable=120-real;150"
    "15.0f=150f-real"
  )
    string(REGEX MATCH "(.*)=(.*)" pair "${pair}")
    set(expected "${CMAKE_MATCH_2}")
    cuda_arch(flags ${CMAKE_MATCH_1})
    expect_equal("${output}" "${expected}\n")
  endforeach()
endfunction()

function(test_clang_as_the_cuda_compiler)
  need_program(clang clang++-19)
  need_nvcc(newer 13.0)
  need_nvcc(older 11.8)
  string(REPLACE /bin/nvcc "" root "${older}")
  set(ENV{CUDACXX} "${clang}")
  set(ENV{CUDA_PATH} "${root}")
  # clang would prefer any CUDA headers in /usr/local/include.
  set(ENV{CUDAFLAGS} "-isystem ${root}/include")
  simulate(8.6)
  write_project("${APP}")
  configure()
  expect_findings()
  expect_said("clang 19" "with CUDA 11.8")
  build()
  expect_built(app 86)
  configure(FAILS -DCUDA_ARCH_DETECT_REQUEST=86,100)
  expect_findings(arch-unsupported)

  cuda_arch(flags --format clang 8.0 8.6+PTX)
  separate_arguments(flags UNIX_COMMAND "${stdout}")
  run(
    "${clang}" "--cuda-path=${root}" -isystem "${root}/include" ${flags} -c source/main.cu -o
    build/main.o
  )
  expect_built(main.o "80-real;86")

  string(REPLACE /bin/nvcc "" root "${newer}")
  set(ENV{CUDA_PATH} "${root}")
  unset(ENV{CUDAFLAGS})
  configure_afresh(FAILS)
  expect_findings(host-compiler)
  expect_said("clang 19")
endfunction()

function(test_a_cross_build_ignores_the_local_gpu cmake)
  use_cmake(${EACH})
  need_program(cross aarch64-linux-gnu-g++)
  need_part(nvcc cross-13.4/bin/nvcc "CUDA with an aarch64 runtime")
  set(ENV{CUDACXX} "${nvcc}")
  simulate(8.6)
  set(
    toolchain
    "include_guard(GLOBAL)\nset(CMAKE_SYSTEM_NAME Linux)\nset(CMAKE_SYSTEM_PROCESSOR aarch64)\nset(CMAKE_CXX_COMPILER ${cross})\n"
  )
  file(WRITE "${WORK}/source/arm.cmake" "${toolchain}")
  write_project("${APP}")
  configure(FAILS -DCMAKE_TOOLCHAIN_FILE=arm.cmake)
  expect_findings(host-compiler)
  expect_said("aarch64-linux-gnu-g++")

  file(WRITE "${WORK}/source/arm.cmake" "${toolchain}set(CMAKE_CUDA_HOST_COMPILER ${cross})\n")
  configure_afresh(-DCMAKE_TOOLCHAIN_FILE=arm.cmake)
  expect_findings()
  expect_match("${output}" "list=<75-real;80-real;86-real;87-real;[^>]*110-real;120>")
  configure(-DCUDA_ARCH_DETECT_REQUEST=8.7)
  build()
  expect_built(app 87-real)
  file(READ "${WORK}/build/app" machine OFFSET 18 LIMIT 1 HEX)
  expect_equal(${machine} b7 "That is the ELF machine, which should be AArch64.")
  configure(FAILS -DCUDA_ARCH_DETECT_REQUEST=native)
  expect_said("cross build")
endfunction()

function(test_a_required_library_without_code_for_the_gpu)
  simulate(8.6 9.0)
  file(
    WRITE "${WORK}/cudnn/include/cudnn_version.h"
    "#define CUDNN_MAJOR 99\n#define CUDNN_MINOR 1\n#define CUDNN_PATCHLEVEL 0\n"
  )
  file(
    WRITE "${WORK}/front.cpp"
    "extern \"C\" int cudnnGetProperty(int part, int* out) { *out = part ? 2 - part : 99; return 0; }"
  )
  file(WRITE "${WORK}/kernels.cu" "${KERNEL}")
  file(MAKE_DIRECTORY "${WORK}/cudnn/lib")
  run(g++ -shared -fPIC front.cpp -o cudnn/lib/libcudnn.so.99)
  run("${NVCC}" -shared -Xcompiler=-fPIC -arch=sm_90 kernels.cu -o cudnn/lib/libcudnn_ops.so.99)
  write_project("${PLAN_ONLY}cuda_arch_require_libraries(cudnn 99.1)")
  configure("-DCUDNN_ROOT=${WORK}/cudnn")
  expect_findings(gpu-not-covered)
  expect_match(
    "${output}" "cuDNN 99.1.0 [^\n]* has no device code that runs on Simulated GPU \\(8.6\\)\\."
  )
endfunction()
