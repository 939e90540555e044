# Writes the man page and the completions below ${FOLDER}, as they lie in a prefix's share/.
cmake_minimum_required(VERSION 3.20...4.4)
include("${CMAKE_CURRENT_LIST_DIR}/../cmake/load.cmake")
_cuda_arch_use(cli/completion cli/man_page)

_cuda_arch_man_page(text)
file(WRITE "${FOLDER}/man/man1/cuda-arch.1" "${text}")
_cuda_arch_bash_completion(text)
file(WRITE "${FOLDER}/bash-completion/completions/cuda-arch" "${text}")
_cuda_arch_zsh_completion(text)
file(WRITE "${FOLDER}/zsh/site-functions/_cuda-arch" "${text}")
_cuda_arch_fish_completion(text)
file(WRITE "${FOLDER}/fish/vendor_completions.d/cuda-arch.fish" "${text}")
