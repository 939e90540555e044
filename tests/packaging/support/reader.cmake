# Does what a reader of the manual does.

# Runs <commands> in one shell, in ${WORK}/source. Other arguments are as for run().
macro(type_in commands)
  file(WRITE "${WORK}/typed.sh" "cd source\n${${commands}}\n")
  run(${ARGN} bash -e typed.sh)
endmacro()

# Saves each block in that section that names a file after its language. Sets <out> to the commands
# of its plain sh blocks.
function(read_section out page heading)
  file(READ "${ROOT}/docs/${page}" rest)
  string(FIND "${rest}" "\n## ${heading}\n" start)
  expect_no_match(${start} "^-1$")
  math(EXPR start "${start} + 1")
  string(SUBSTRING "${rest}" ${start} -1 rest)
  string(FIND "${rest}" "\n## " end)
  string(SUBSTRING "${rest}" 0 ${end} rest)
  set(commands "")
  while(rest MATCHES "\n```([a-z]+) ?([^\n]*)\n([^`]*)```(.*)")
    set(rest "${CMAKE_MATCH_4}")
    if("${CMAKE_MATCH_1}${CMAKE_MATCH_2}" STREQUAL "sh")
      string(APPEND commands "${CMAKE_MATCH_3}")
    elseif(NOT CMAKE_MATCH_2 STREQUAL "" AND NOT CMAKE_MATCH_1 STREQUAL "sh")
      string(REPLACE "<url>" "file://${WORK}/checkout" text "${CMAKE_MATCH_3}")
      string(REPLACE "<commit>" main text "${text}")
      file(WRITE "${WORK}/source/${CMAKE_MATCH_2}" "${text}")
    endif()
  endwhile()
  set(${out} "${commands}" PARENT_SCOPE)
endfunction()

# The commands that `cuda-arch new` printed in `output`.
function(printed_steps out)
  expect_match("${output}" "\n  cd ")
  string(REGEX MATCH "\n  cd [^\n]*(\n  [^\n]*)*" steps "${output}")
  set(${out} "${steps}" PARENT_SCOPE)
endfunction()

# Copies the project to ${WORK}/checkout.
function(copy_checkout)
  file(GLOB entries "${ROOT}/*")
  list(FILTER entries EXCLUDE REGEX "/(build|\\.[a-z]*)$")
  file(COPY ${entries} DESTINATION "${WORK}/checkout")
endfunction()

function(commit_checkout)
  need_program(git git)
  copy_checkout()
  run(git -C checkout init -q -b main)
  run(git -C checkout add -A)
  run(git -C checkout -c user.name=test -c user.email=test@example.invalid commit -qm copy)
endfunction()

# Puts Python, pip, pipx, uv, Meson and Conan on PATH. Packages come only from the wheelhouse.
function(use_builders)
  need_part(builders builders/bin "pipx, uv, Meson and Conan")
  need_part(wheelhouse wheelhouse "wheels of CMake and scikit-build-core")
  set(ENV{PATH} "${builders}:$ENV{PATH}")
  set(ENV{HOME} "${WORK}/home")
  foreach(tool IN ITEMS PIP UV)
    set(ENV{${tool}_FIND_LINKS} "${wheelhouse}")
  endforeach()
  set(ENV{PIP_NO_INDEX} 1)
  set(ENV{PIP_DISABLE_PIP_VERSION_CHECK} 1)
  set(ENV{UV_OFFLINE} 1)
endfunction()
