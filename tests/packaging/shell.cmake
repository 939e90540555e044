# The man page, the completions and the GitHub action, each read by the program that it is for.

function(write_shell_data)
  run("${CMAKE_COMMAND}" "-DFOLDER=${WORK}/share" -P "${ROOT}/packaging/shell_data.cmake")
endfunction()

function(test_man_page)
  need_program(groff groff)
  write_shell_data()
  run("${groff}" -man -ww -z share/man/man1/cuda-arch.1)
  expect_equal("${output}" "\n")
  run("${groff}" -man -Tutf8 -P-cbou share/man/man1/cuda-arch.1)
  expect_said(
    "cuda-arch inspect [OPTION]... PATH..." "--max-size SIZE" CUDA_ARCH_DETECT_REQUEST
    "cuda-arch explain --gpu \"GTX 1080 Ti\""
  )
endfunction()

# <ask> is a command that prints what a shell offers for the line that is its last argument.
function(expect_completions ask)
  file(WRITE "${WORK}/package.whl" "")
  foreach(
    case
    IN
    ITEMS
    "doc=doctor"
    "inspect --exp=--expect"
    "flags --format gen=gencode"
    "explain stub=stub-driver"
    "doctor --requires cuso=cusolver"
    "inspect pack=package.whl"
  )
    string(REGEX MATCH "(.*)=(.*)" case "${case}")
    set(expected "${CMAKE_MATCH_2}")
    run(${ask} "cuda-arch ${CMAKE_MATCH_1}")
    expect_said("${expected}")
  endforeach()
endfunction()

function(test_bash_completion)
  need_program(bash bash)
  cuda_arch(completion bash)
  file(WRITE "${WORK}/completion" "${stdout}\n")
  file(
    WRITE "${WORK}/ask"
    [[
source ./completion
read -ra COMP_WORDS <<<"$1"
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
compopt() { compgen "$@" -- "${COMP_WORDS[COMP_CWORD]}"; }
_cuda_arch
echo "${COMPREPLY[@]}"
]]
  )
  expect_completions("${bash};ask")
endfunction()

function(test_zsh_completion)
  need_part(zsh builders/bin/zsh zsh)
  write_shell_data()
  # zsh completes only at a terminal, so one is made, and the completed line is echoed from it.
  file(
    WRITE "${WORK}/ask"
    [[
zmodload zsh/zpty
zpty shell "$1" -fi
zpty -w shell 'fpath+=($PWD/share/zsh/site-functions); autoload compinit; compinit -uD; bindkey -e'
zpty -w shell "$2"$'\t\C-aecho \C-e $((6 * 7))'
zpty -r shell text '* 42*'
print -r -- $text
]]
  )
  set(ENV{TERM} dumb)
  expect_completions("timeout;60;${zsh};ask;${zsh}")
endfunction()

function(test_fish_completion)
  need_part(fish builders/bin/fish fish)
  write_shell_data()
  set(ENV{HOME} "${WORK}")
  file(WRITE "${WORK}/ask" "source share/fish/*/cuda-arch.fish\ncomplete -C $argv[1]\n")
  expect_completions("${fish};ask")
endfunction()

function(test_the_release_gate_action)
  need_program(bash bash)
  file(READ "${ROOT}/action.yml" action)
  string(REGEX REPLACE ".*run: [|]\n" "" script "${action}")
  file(WRITE "${WORK}/step" "${script}")
  file(WRITE "${WORK}/main.cu" "${KERNEL}")
  file(MAKE_DIRECTORY "${WORK}/my dist")
  run("${NVCC}" -cubin -arch=sm_80 main.cu -o "my dist/kernel.cubin")
  set(ENV{GITHUB_ACTIONS} true)
  set(ENV{GITHUB_ACTION_PATH} "${ROOT}")
  set(ENV{PATHS} "my dist/*.cubin\n")
  set(ENV{EXPECT} "80-real;86-real")
  run("${bash}" -eo pipefail step)
  set(ENV{MAX_SIZE} 1K)
  set(ENV{EXPECT} portable)
  run(STATUS 1 "${bash}" -eo pipefail step)
  expect_said("::error title=request-not-met::" "::error title=too-large::")
endfunction()
