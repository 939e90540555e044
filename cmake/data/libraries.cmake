# Libraries, in the order in which a program that links several of them loads them.
#   macro         the header's version: <macro>MAJOR and so on, or one packed number
#   call, style   how the loaded file is asked for its version (probe/machine/libraries.hpp)
#   built_for     the call that names its CUDA version, where the file name does not
#   needs         what it loads in turn
#   first         the toolkit that introduced it
#   package       its name in conda; Debian's and NVIDIA's names start the same way
_cuda_arch_table(
  libraries
  [[
library   | title     | file      | header             | macro          | call                  | style    | built_for             | needs                              | first | package
cudart    | cudart    | cudart    | cuda_runtime_api.h | CUDART_VERSION | cudaRuntimeGetVersion | release  |                       |                                    | 1.0   | cuda-cudart-dev
cublas    | cuBLAS    | cublas    | cublas_api.h       | CUBLAS_VER_    | cublasGetProperty     | property |                       | cublaslt                           | 1.0   | libcublas-dev
cusolver  | cuSOLVER  | cusolver  | cusolver_common.h  | CUSOLVER_VER_  | cusolverGetProperty   | property |                       | cublas cublaslt cusparse nvjitlink | 7.0   | libcusolver-dev
cusparse  | cuSPARSE  | cusparse  | cusparse.h         | CUSPARSE_VER_  | cusparseGetProperty   | property |                       | nvjitlink                          | 3.2   | libcusparse-dev
cufft     | cuFFT     | cufft     | cufft.h            | CUFFT_VER_     | cufftGetProperty      | property |                       |                                    | 1.0   | libcufft-dev
curand    | cuRAND    | curand    | curand.h           | CURAND_VER_    | curandGetProperty     | property |                       |                                    | 3.2   | libcurand-dev
nvrtc     | NVRTC     | nvrtc     | nvrtc.h            |                | nvrtcVersion          | pair     |                       |                                    | 7.0   | cuda-nvrtc-dev
cudnn     | cuDNN     | cudnn     | cudnn_version.h    | CUDNN_         | cudnnGetProperty      | property | cudnnGetCudartVersion |                                    |       | cudnn
nccl      | NCCL      | nccl      | nccl.h             | NCCL_          | ncclGetVersion        | packed   |                       |                                    |       | nccl
cublaslt  | cuBLASLt  | cublasLt  | cublas_api.h       | CUBLAS_VER_    | cublasLtGetProperty   | property |                       |                                    | 10.1  |
nvjitlink | nvJitLink | nvJitLink |                    |                | nvJitLinkVersion      | pair     |                       |                                    | 12.0  |
]]
)
