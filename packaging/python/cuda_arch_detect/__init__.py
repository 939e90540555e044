"""The files of CudaArchDetect. There is no Python interface: run cuda-arch."""
