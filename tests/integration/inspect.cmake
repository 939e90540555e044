# The inspector, with cuobjdump as the witness.

# The images in <file> as "<count> <sass or ptx> <target>", from each of the two tools.
function(inspected out file)
  cuda_arch(ANY inspect "${file}" --json)
  string(JSON images GET "${stdout}" images)
  string(REGEX REPLACE "[ \n\"]" "" images "${images}")
  string(REGEX MATCHALL "count:[^}]*" images "${images}")
  string(REGEX REPLACE "count:([0-9]+),kind:([a-z]+),target:" "\\1 \\2 " images "${images}")
  list(SORT images)
  set(${out} "${images}" PARENT_SCOPE)
endfunction()

function(dumped out file)
  need_part(cuobjdump cuobjdump/bin/cuobjdump cuobjdump)
  # Only the plain dump tells `f` machine code from plain.
  run("${cuobjdump}" "${file}")
  string(REGEX MATCHALL "Fatbin (elf|ptx) code:\n=+\narch = sm_[0-9af]+" all "${stdout}")
  string(REGEX REPLACE "Fatbin ([a-z]+) code:\n=+\narch = sm_" "\\1 " all "${all}")
  string(REPLACE elf sass all "${all}")
  set(images "")
  while(all)
    list(GET all 0 image)
    list(LENGTH all before)
    list(REMOVE_ITEM all "${image}")
    list(LENGTH all after)
    math(EXPR count "${before} - ${after}")
    list(APPEND images "${count} ${image}")
  endwhile()
  list(SORT images)
  set(${out} "${images}" PARENT_SCOPE)
endfunction()

function(expect_agreement file)
  dumped(theirs "${file}")
  inspected(ours "${file}")
  expect_match("${theirs}" "sass")
  expect_equal("${ours}" "${theirs}" "In ${file}")
endfunction()

function(test_agrees_with_cuobjdump toolkit)
  use_toolkit(${EACH})
  simulate(LIBRARIES none)
  set(ENV{XDG_CACHE_HOME} "${BUILD}/cache")
  set(list 80)
  foreach(target IN ITEMS 90a 100a 120f)
    _cuda_arch_first_toolkit(first ${target})
    if(EACH VERSION_GREATER_EQUAL first)
      list(APPEND list ${target})
    endif()
  endforeach()
  _cuda_arch_format(flags gencode "${list}")
  file(WRITE "${WORK}/main.cu" "${MAIN}")
  file(WRITE "${WORK}/host.cpp" "int host;")
  run("${NVCC}" ${flags} -c -Xcompiler=-fPIC main.cu -o a_long_name_for_an_object.o)
  run("${NVCC}" ${flags} -c -rdc=true -Xfatbin=-compress-all main.cu -o relocatable.o)
  run("${NVCC}" ${flags} -fatbin main.cu -o code.fatbin)
  run("${NVCC}" ${flags} -shared a_long_name_for_an_object.o -o shared.so)
  run("${NVCC}" ${flags} relocatable.o -o program)
  run(g++ -c host.cpp)
  run(ar rc static.a host.o a_long_name_for_an_object.o relocatable.o)
  foreach(
    file
    IN
    ITEMS
    a_long_name_for_an_object.o
    relocatable.o
    code.fatbin
    shared.so
    program
    static.a
  )
    expect_agreement(${file})
  endforeach()

  foreach(target IN LISTS list)
    run("${NVCC}" -gencode arch=compute_${target},code=sm_${target} -cubin main.cu -o code.cubin)
    inspected(images code.cubin)
    expect_equal("${images}" "1 sass ${target}")
  endforeach()
  # The device linker's own container has no PTX, and does not stop the sources' from serving.
  cuda_arch(inspect shared.so program --gpu 13.0)
  expect_match("${output}" "PTX, compiled at start.*PTX, compiled at start")
endfunction()

function(test_agrees_with_cuobjdump_on_clangs_files)
  need_program(clang clang++-19)
  need_nvcc(nvcc 11.8)
  string(REPLACE /bin/nvcc "" root "${nvcc}")
  file(WRITE "${WORK}/main.cu" "${MAIN}")
  run(
    "${clang}" "--cuda-path=${root}" -isystem "${root}/include" --offload-arch=sm_75
    --offload-arch=sm_90 -c main.cu
  )
  expect_agreement(main.o)
endfunction()

function(test_vendor_libraries_raise_no_false_alarm)
  use_toolkit(13.0)
  need_libraries(cublas cusolver)
  cuda_arch(ANY doctor --json)
  set(report "${stdout}")
  foreach(name IN ITEMS cublas cusolver cublaslt)
    string(JSON file GET "${report}" libraries ${name} file)
    expect_agreement("${file}")
    cuda_arch(inspect "${file}" --gpu 7.5 --gpu 8.6 --gpu 9.0 --gpu 12.0)
    expect_findings()
  endforeach()
  expect_said("partial")
  cuda_arch(STATUS 1 inspect "${file}" --gpu 6.1)
  expect_findings(gpu-not-covered)
endfunction()

function(test_each_container_is_judged)
  file(WRITE "${WORK}/good.cu" "${MAIN}")
  file(WRITE "${WORK}/stale.cu" "__global__ void other() {}\n")
  run("${NVCC}" -gencode arch=compute_80,code=sm_80 -gencode arch=compute_90,code=sm_90 -c good.cu)
  run("${NVCC}" -gencode arch=compute_80,code=sm_80 -c stale.cu)
  run(ar rc both.a good.o stale.o)
  cuda_arch(inspect both.a --gpu "RTX 3090")
  expect_match("${output}" "RTX 3090 \\(8.6\\) +machine code")
  cuda_arch(STATUS 1 inspect both.a --gpu H100)
  expect_said("partial" "(such as stale.o)")
  cuda_arch(STATUS 1 inspect good.o --gpu 7.5 --json)
  expect_json("${stdout}" nothing files 0 gpus 0 served_by)

  simulate(9.0)
  cuda_arch(STATUS 1 inspect stale.o)
  run("${NVCC}" -arch=sm_80 -c good.cu)
  simulate(8.0 DRIVER 440.33 10.2)
  cuda_arch(STATUS 1 inspect good.o)
  expect_findings(driver-too-old)
  simulate(LIBRARIES none)
  cuda_arch(inspect stale.o)
  expect_match("${output}" "\\(8.9\\) +machine code\n[^\n]*\\(9.0\\) +nothing")
endfunction()

function(test_damaged_files)
  need_libarchive()
  file(WRITE "${WORK}/main.cu" "${MAIN}")
  run("${NVCC}" -arch=sm_80 -c main.cu)
  run("${NVCC}" -arch=sm_80 -fatbin main.cu)
  run("${CMAKE_COMMAND}" -E tar cf whole.zip --format=zip main.o)
  run(sh -c "head -c 900 whole.zip > cut.zip")
  run(sh -c "head -c 2000 main.o > cut.o && head -c 999 main.fatbin > cut.fatbin && : > empty")
  foreach(
    case
    IN
    ITEMS
    "cut.o is cut off or damaged"
    "cut.fatbin is cut off or damaged"
    "empty is empty"
    "main.cu is not a program"
    "absent does not exist"
    "/dev/null is not a regular file"
    "cut.zip is cut off or damaged"
  )
    string(REGEX MATCH "^[^ ]+" file "${case}")
    cuda_arch(STATUS 1 inspect ${file} --gpu 8.0)
    expect_findings(bad-binary)
    expect_said("${case}")
  endforeach()
endfunction()

# CUDA_ARCH_TEST_FUZZ_SECONDS makes the run that long, in place of a fixed number of inputs.
function(test_survives_fuzzing)
  need_program(clang clang++-14)
  file(WRITE "${WORK}/main.cu" "${KERNEL}")
  file(MAKE_DIRECTORY "${WORK}/seeds")
  foreach(kind IN ITEMS c dc fatbin cubin ptx)
    run("${NVCC}" -arch=sm_90 -${kind} main.cu -o seeds/${kind}.o)
  endforeach()
  run("${NVCC}" -arch=sm_90 -dlink seeds/dc.o -o seeds/linked.o)
  run("${CMAKE_COMMAND}" -E tar cf seeds/plain.tar seeds/c.o seeds/ptx.o)
  run("${CMAKE_COMMAND}" -E tar cf seeds/nested.zip --format=zip seeds/plain.tar)
  run(ar rc seeds/archive.a seeds/dc.o seeds/linked.o)
  run(
    "${clang}" -std=c++17 -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
    "${ROOT}/tests/programs/fuzz_inspector.cpp" -o fuzz
  )
  set(length -runs=40000)
  if(DEFINED ENV{CUDA_ARCH_TEST_FUZZ_SECONDS})
    set(length -max_total_time=$ENV{CUDA_ARCH_TEST_FUZZ_SECONDS})
  endif()
  run(setarch -R ./fuzz -seed=1 -timeout=20 -rss_limit_mb=1500 ${length} seeds)
  string(REGEX MATCH "Done [0-9]+ runs[^\n]*" summary "${output}")
  expect_match("${summary}" runs)
  message(STATUS "${summary}")
endfunction()
