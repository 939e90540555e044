function(expect_reads text expected)
  _cuda_arch_parse_request(request "${text}" "the request")
  _cuda_arch_unpack(request keywords images findings)
  _cuda_arch_architectures(architectures "${request.images}")
  set(read ${request.keywords} ${architectures})
  expect_equal("${read}${request.findings}" "${expected}" "For: ${text}")
endfunction()

function(expect_refused text)
  _cuda_arch_parse_request(request "${text}" "the request")
  _cuda_arch_unpack(request findings)
  describe_findings("${request.findings}")
  expect_equal("${findings}" "bad-request error" "For: ${text}")
  expect_said(${ARGN})
endfunction()

function(test_spellings)
  expect_reads("86;90a-real;100f-virtual" "86;90a-real;100f-virtual")
  expect_reads("8.6 9.0a 12.1+PTX" "86-real;90a-real;121")
  expect_reads("sm_86,compute_90,SM80" "80-real;86-real;90-virtual")
  expect_reads("120;75;100;75-real" "75;100;120")
  expect_reads("Native; 80" "native;80")
  expect_reads("Blackwell Lovelace all_major" "ada;all-major;blackwell")
  expect_reads("Ampere+Tegra 8.6(8.0);9.0(8.0)+PTX;Common" "portable;86-real;87-real;90")
  expect_reads("OFF" off)
  expect_reads("false" off)
endfunction()

function(test_flags)
  expect_reads("-gencode arch=compute_61,code=sm_61" 61-real)
  expect_reads("-gencode=arch=compute_86,code=[sm_86,compute_86]" 86)
  expect_reads([[--generate-code arch=compute_80,code=\"sm_80,sm_86\"]] "80-real;86-real")
  expect_reads(
    "-gencode;arch=compute_90a,code=sm_90a;-gencode;arch=compute_75,code=compute_75"
    "75-virtual;90a-real"
  )
  expect_reads("-gencode code=[sm_80,sm_86],arch=compute_80" "80-real;86-real")
  expect_reads("-arch=sm_86" 86)
  expect_reads("-arch sm_90a" "90-virtual;90a")
  expect_reads("-arch=compute_80 -code=sm_80,sm_86" "80-real;86-real")
  expect_reads("-arch=native" native)
  expect_reads(
    "--offload-arch=sm_80 --cuda-gpu-arch=sm_90 --no-cuda-include-ptx=sm_80" "80-real;90"
  )
endfunction()

function(test_as_people_paste)
  expect_reads("\"7.5;8.6 + PTX\"\r\n" "75-real;86")
  expect_reads("['7.5', '8.6']" "75-real;86-real")
  expect_reads("“80–real”，86 ;;" "80-real;86")
  expect_reads(
    "-gencode arch=compute_80,code=sm_80 \\\n  -gencode arch=compute_90,code=sm_90"
    "80-real;90-real"
  )
endfunction()

function(test_refusals_name_the_entry_and_a_spelling)
  expect_refused("sm_8x;86" "\"sm_8x\"" "such as 80")
  expect_refused("8,6" "\"8,6\"" "write 8.6")
  expect_refused("7.5 12,0+PTX" "write 12.0")
  expect_refused("Natvie" "\"Natvie\"" "did you mean native?")
  expect_refused("amper" "did you mean ampere?")
  expect_refused("86-rael" "did you mean 86")
  expect_refused("86-virtal" "did you mean 86-virtual?")
  expect_refused("8.60" "did you mean 86?")
  expect_refused("8" "such as 80")
  expect_refused("OFF;80" "cannot be mixed")
  expect_refused("RTX 4090" "write 89")
  expect_refused("-gencode arch=compute_90,code=sm_80" "write sm_80")
  expect_refused("compute_86-real" "did you mean 86?")
endfunction()

function(test_oversized_request_is_refused)
  string(REPEAT "86 " 3000 text)
  expect_refused("${text}" "the limit is 8192")
endfunction()

function(test_products)
  foreach(
    pair
    IN
    ITEMS
    "NVIDIA GeForce RTX 2080 Ti=75"
    "rtx4090=89"
    "GTX1080Ti=61"
    "A100-SXM4-40GB=80"
    "Tesla P4=61"
    "NVIDIA H100 80GB HBM3=90"
    "RTX A4000=86"
    "RTX 6000 Ada Generation=89"
    "Quadro RTX 6000=75"
    "RTX 2000 Ada=89"
    "NVIDIA GB10=121"
    "Jetson Orin Nano=87"
    "sm_86=86"
    "12.1=121"
    "GTX 780M=30"
    "NVIDIA RTX A1000 Laptop GPU=86"
    "NVIDIA T4G=75"
    "Quadro P620=61"
    "GeForce MX450=75"
    "GRID A100D-40C=80"
    "NVIDIA RTXA6000-48Q=86"
    "GRID RTX6000-24Q=75"
    "Quadro RTX A5000=86"
    "Quadro RTX 4000 Ada=89"
    "NVIDIA RTX 4000 SFF Ada Generation=89"
    "NVIDIA RTX PRO 6000 Blackwell Server Edition=120"
    "NVIDIA TITAN X (Pascal)=61"
    "GeForce GTX TITAN X=52"
    "Quadro RTX="
    "RTX PRO 9000="
    "RTX 6000="
    "GeForce 810M="
    "toaster="
  )
    string(REGEX MATCH "(.*)=(.*)" pair "${pair}")
    set(expected "${CMAKE_MATCH_2}")
    _cuda_arch_parse_gpu(machine "${CMAKE_MATCH_1}")
    _cuda_arch_unpack(machine gpus)
    _cuda_arch_unpack(machine.gpus capability)
    expect_equal("${machine.gpus.capability}" "${expected}" "${pair}")
  endforeach()
endfunction()

function(test_settings)
  _cuda_arch_record(
    typed settings
    probe " off " strict Yes timeout 2.5s minimum sm_75 ignore "[gpu-too-old], no_driver"
  )
  _cuda_arch_parse_settings(settings "${typed}")
  _cuda_arch_unpack(settings probe strict timeout minimum ignore findings)
  expect_equal(
    "${settings.probe}|${settings.strict}|${settings.timeout}|${settings.minimum}|${settings.ignore}|${settings.findings}"
    "OFF|ON|2.5|75|gpu-too-old;no-driver|"
  )

  _cuda_arch_record(typed settings probe maybe timeout 0 minimum new ignore gpu-to-old)
  _cuda_arch_parse_settings(settings "${typed}")
  _cuda_arch_unpack(settings findings)
  describe_findings("${settings.findings}")
  expect_said(
    "PROBE is \"maybe\"" "TIMEOUT is \"0\"" "MINIMUM is \"new\"" "did you mean gpu-too-old?"
  )
endfunction()
