# Checks the tables and rules against NVIDIA's own tools, for each real toolkit.

# Sets toolkit, toolkit.targets and BIN (the folder of its tools).
macro(describe_toolkit)
  use_toolkit(${EACH})
  _cuda_arch_use_store("${WORK}")
  _cuda_arch_record(toolchain toolchain command "${NVCC}")
  _cuda_arch_describe_toolkit(toolkit "${toolchain}")
  _cuda_arch_unpack(toolkit targets ptxas)
  _cuda_arch_ptx_version(toolkit.ptx_version ${EACH})
  get_filename_component(BIN "${toolkit.ptxas}" DIRECTORY)
  file(WRITE "${WORK}/kernel.cu" "${KERNEL}")
endmacro()

# The images that nvcc would put in an object, given these flags.
function(dry_run out)
  run("${NVCC}" --dryrun -c kernel.cu ${ARGN})
  string(REGEX MATCHALL "kind=(elf|ptx),sm=[0-9]+[af]?" images "${output}")
  string(REGEX REPLACE "kind=elf,sm=([0-9af]+)" "\\1-real" images "${images}")
  string(REGEX REPLACE "kind=ptx,sm=([0-9af]+)" "\\1-virtual" images "${images}")
  _cuda_arch_architectures(architectures "${images}")
  set(${out} "${architectures}" PARENT_SCOPE)
endfunction()

function(test_the_tables_know_what_nvcc_builds toolkit)
  describe_toolkit()
  _cuda_arch_toolkit_from_tables(tabled ${EACH})
  _cuda_arch_unpack(tabled targets)
  expect_equal("${tabled.targets}" "${toolkit.targets}")
  run("${NVCC}" -arch=compute_80 -ptx kernel.cu)
  file(STRINGS "${WORK}/kernel.ptx" version REGEX "^\\.version")
  expect_equal(".version ${toolkit.ptx_version}" "${version}")
  foreach(keyword IN ITEMS all all-major)
    dry_run(meant -arch=${keyword})
    plan(${keyword} TOOLKIT ${EACH})
    expect_equal("${architectures}" "${meant}" "That is ${keyword}.")
  endforeach()
endfunction()

function(test_nvcc_accepts_every_plan toolkit)
  describe_toolkit()
  set(targets "${toolkit.targets}")
  foreach(round RANGE 30)
    pick_request(text "${targets}")
    pick_gpus(gpus)
    pick(features "" "" fp8 wgmma tcgen05 fp4-mma)
    plan("${text}" GPUS ${gpus} TOOLKIT ${EACH})
    _cuda_arch_record(needs needs features "${features}")
    _cuda_arch_narrow(part ${plan} ${needs} ${toolkit})
    foreach(list IN ITEMS "${architectures}" "${part}")
      if(list)
        _cuda_arch_format(flags gencode "${list}")
        dry_run(built ${flags})
        expect_equal("${built}" "${list}" "For ${text} on ${gpus}")
      endif()
    endforeach()
  endforeach()
endfunction()

# nvlink takes machine code for a target only if it runs there. The rule may be more careful than
# nvlink about Tegras, where a driver's version matters too, and must agree about all the others.
# Only nvlink 12.9 lets 120a pass for 12.1, which the PTX manual and later versions do not.
function(test_nvlink_agrees_on_what_runs_where toolkit)
  describe_toolkit()
  set(gpus "${toolkit.targets}")
  list(FILTER gpus EXCLUDE REGEX "[af]")
  foreach(target IN LISTS toolkit.targets)
    file(
      WRITE "${WORK}/code.ptx"
      ".version ${toolkit.ptx_version}\n.target sm_${target}\n.address_size 64\n.visible .entry kernel() { ret; }\n"
    )
    run("${BIN}/ptxas" -c -arch=sm_${target} code.ptx -o code.cubin)
    string(REGEX MATCH "^[0-9]+" own ${target})
    _cuda_arch_lookup(code capabilities ${own} kind)
    foreach(gpu IN LISTS gpus)
      # A GPU takes the most specific target that there is for it.
      set(device ${gpu})
      if("${gpu}a" IN_LIST toolkit.targets)
        set(device ${gpu}a)
      endif()
      run(ANY "${BIN}/nvlink" -arch=sm_${device} code.cubin -o linked.cubin)
      _cuda_arch_runs_on(runs ${target}-real ${gpu})
      _cuda_arch_lookup(row capabilities ${gpu} kind)
      if(runs OR NOT "${code.kind}${row.kind} ${EACH} ${target}" MATCHES "tegra| 12.9 120a")
        string(COMPARE EQUAL "${status}" 0 links)
        string(COMPARE EQUAL "${runs}" TRUE runs)
        expect_equal(${runs} ${links} "For ${target} on ${gpu}:\n${output}")
      endif()
    endforeach()
  endforeach()
endfunction()

function(test_ptxas_agrees_on_every_feature_and_target toolkit)
  describe_toolkit()
  _cuda_arch_table_keys(features features)
  foreach(feature IN LISTS features)
    file(READ "${ROOT}/tests/programs/features/${feature}.ptx" body)
    foreach(target IN LISTS toolkit.targets)
      file(
        WRITE "${WORK}/code.ptx"
        ".version ${toolkit.ptx_version}\n.target sm_${target}\n.address_size 64\n${body}"
      )
      run(ANY "${BIN}/ptxas" -c -arch=sm_${target} code.ptx -o code.cubin)
      _cuda_arch_record(plan plan listed ${target}-real)
      _cuda_arch_record(needs needs features ${feature})
      _cuda_arch_narrow(part ${plan} ${needs} ${toolkit})
      string(COMPARE EQUAL "${part}" "${target}-real" planned)
      string(COMPARE EQUAL "${status}" 0 assembles)
      # The assembler cannot tell that cooperative launch is missing: only the launch can.
      if(planned OR NOT feature STREQUAL "cooperative-launch")
        expect_equal(${planned} ${assembles} "For ${feature} on ${target}:\n${output}")
      endif()
    endforeach()
  endforeach()
endfunction()

function(test_driver_numbers_are_those_of_the_headers)
  set(EACH 13.0)
  describe_toolkit()
  _cuda_arch_unpack(toolkit header)
  string(REPLACE cuda_runtime_api.h cuda.h header "${toolkit.header}")
  file(READ "${header}" output)
  foreach(
    pair
    IN
    ITEMS
    COMPUTE_MODE:20
    COMPUTE_CAPABILITY_MAJOR:75
    COMPUTE_CAPABILITY_MINOR:76
    CLUSTER_LAUNCH:120
    PCI_DOMAIN_ID:50
  )
    string(REPLACE ":" " = " pair "${pair}")
    expect_said("CU_DEVICE_ATTRIBUTE_${pair},")
  endforeach()
  string(REPLACE cuda.h driver_types.h header "${header}")
  file(READ "${header}" output)
  _cuda_arch_table_keys(errors cuda_errors)
  foreach(error IN LISTS errors)
    expect_match("${output}" "cudaError[A-Za-z]+ += +${error}[^0-9]")
  endforeach()
endfunction()
