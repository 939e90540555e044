// For clangd alone: clang includes this header in every CUDA file, and CUDA 13 dropped it.
