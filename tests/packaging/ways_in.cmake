# Each way to get the module, from a copy outside the checkout, proved by building a CUDA target.

set(MODULE_FOLDER "")
set(
  NOTHING_OF_OURS
  [[
enable_testing()
get_cmake_property(names CACHE_VARIABLES)
list(FILTER names INCLUDE REGEX "^(BUILD_TESTING|BUILD_DEMO|CPACK_)")
if(names OR TARGET strict_machine)
  message(FATAL_ERROR "The module's own project shows: ${names}")
endif()
]]
)

function(copy_checkout)
  file(GLOB entries "${ROOT}/*")
  list(FILTER entries EXCLUDE REGEX "/(build|\\.[a-z]*)$")
  file(COPY ${entries} DESTINATION "${WORK}/checkout")
endfunction()

function(expect_consumer_builds lines)
  simulate(8.6)
  write_project(
    "${lines}\n${APP}target_link_libraries(app CudaArchDetect::runtime)\n${NOTHING_OF_OURS}"
  )
  configure(${ARGN})
  expect_findings()
  build()
  expect_built(app 86)
  run_tests(-N)
  expect_said("Total Tests: 0")
endfunction()

function(expect_installation_works prefix)
  expect_consumer_builds(
    "find_package(CudaArchDetect 0.1 REQUIRED)" "-DCMAKE_PREFIX_PATH=${prefix}"
  )
  file(CREATE_LINK "${prefix}/bin/cuda-arch" "${WORK}/linked" SYMBOLIC)
  run(./linked flags)
  expect_equal("${stdout}" 86)
  run("${prefix}/bin/cuda-arch" new made)
  expect_said("Created the app project made")
endfunction()

# Makes packages in ${WORK}/packages, with no compiler to be had.
function(make_packages)
  copy_checkout()
  run(
    env CXX=/none CUDACXX=/none "${CMAKE_COMMAND}" -S checkout -B checkout/build -DBUILD_TESTING=OFF
  )
  get_filename_component(folder "${CMAKE_COMMAND}" DIRECTORY)
  run("${folder}/cpack" -B "${WORK}/packages" ${ARGN})
endfunction()

function(test_module_path)
  copy_checkout()
  expect_consumer_builds("list(APPEND CMAKE_MODULE_PATH \"${WORK}/checkout/cmake\")")
endfunction()

function(test_add_subdirectory cmake)
  use_cmake(${EACH})
  copy_checkout()
  expect_consumer_builds("add_subdirectory(../checkout module)")
endfunction()

function(test_fetch_content cmake)
  use_cmake(${EACH})
  need_program(git git)
  copy_checkout()
  run(git -C checkout init -q -b main)
  run(git -C checkout add -A)
  run(git -C checkout -c user.name=test -c user.email=test@example.invalid commit -qm copy)
  expect_consumer_builds(
    "include(FetchContent)\nFetchContent_Declare(CudaArchDetect GIT_REPOSITORY \"file://${WORK}/checkout\" GIT_TAG main)
    FetchContent_MakeAvailable(CudaArchDetect)"
  )
endfunction()

function(test_install_and_move)
  copy_checkout()
  run("${CMAKE_COMMAND}" -S checkout -B checkout/build -DBUILD_TESTING=OFF)
  run("${CMAKE_COMMAND}" --install checkout/build --prefix "${WORK}/first")
  file(REMOVE_RECURSE "${WORK}/checkout")
  file(RENAME "${WORK}/first" "${WORK}/moved here")
  expect_installation_works("${WORK}/moved here")
  write_project("find_package(CudaArchDetect 99 REQUIRED)")
  configure_afresh(FAILS "-DCMAKE_PREFIX_PATH=${WORK}/moved here")
  expect_said("version: 0.")
endfunction()

function(test_archives)
  make_packages(--config checkout/build/CPackConfig.cmake -G "TGZ<semicolon>ZIP")
  _cuda_arch_version(version)
  foreach(kind IN ITEMS tar.gz zip)
    file(REMOVE_RECURSE "${WORK}/unpacked" "${WORK}/build" "${WORK}/made" "${WORK}/linked")
    file(
      ARCHIVE_EXTRACT
      INPUT "${WORK}/packages/CudaArchDetect-${version}.${kind}"
      DESTINATION "${WORK}/unpacked"
    )
    expect_installation_works("${WORK}/unpacked/CudaArchDetect-${version}")
  endforeach()
endfunction()

function(test_deb)
  need_program(dpkg dpkg)
  make_packages(--config checkout/build/CPackConfig.cmake -G DEB)
  file(GLOB deb "${WORK}/packages/*_all.deb")
  file(WRITE "${WORK}/root/var/lib/dpkg/status" "")
  file(MAKE_DIRECTORY "${WORK}/root/var/lib/dpkg/updates" "${WORK}/root/var/lib/dpkg/info")
  set(dpkg "${dpkg}" "--root=${WORK}/root" --log=/dev/null --force-depends,not-root,bad-path)
  run(${dpkg} --install "${deb}")
  expect_installation_works("${WORK}/root/usr")
  run(${dpkg} --remove cuda-arch-detect)
  file(GLOB left "${WORK}/root/usr")
  expect_equal("${left}" "")
endfunction()

function(test_source_package)
  make_packages(--config checkout/build/CPackSourceConfig.cmake -G TGZ)
  file(GLOB archive "${WORK}/packages/*-Source.tar.gz")
  file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${WORK}/unpacked")
  file(GLOB source "${WORK}/unpacked/*")
  file(GLOB leftovers "${source}/build")
  expect_equal("${leftovers}" "")
  expect_consumer_builds("add_subdirectory(\"${source}\" module)")
endfunction()

function(test_two_vendored_copies_get_along cmake)
  use_cmake(${EACH})
  cuda_arch(bundle)
  _cuda_arch_version(version)
  string(REPLACE "${version}" 9.9.9 other "${stdout}")
  string(REPLACE "\n" "\r\n" crlf "${stdout}")
  file(WRITE "${WORK}/source/cmake/CudaArchDetect.cmake" "${crlf}")
  file(WRITE "${WORK}/source/dependency/CudaArchDetect.cmake" "${other}")
  file(
    WRITE "${WORK}/source/dependency/CMakeLists.txt"
    "include(CudaArchDetect.cmake)\nproject(dependency CUDA)\nadd_library(part ../main.cu)\ncuda_arch_target(part MINIMUM 9.0)\n"
  )
  simulate(8.6 9.0)
  write_project(
    "list(APPEND CMAKE_MODULE_PATH \${CMAKE_SOURCE_DIR}/cmake)\n${APP}add_subdirectory(dependency)"
  )
  configure()
  expect_findings()
  build()
  expect_built(app "86-real;90")
  expect_built(dependency/libpart.a 90)
  configure()
  build()
  expect_no_match("${output}" Building)
endfunction()
