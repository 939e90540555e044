#include "solve.hpp"

#include "device.cuh"
#include "handles.cuh"

namespace my_project {
namespace {

// cuBLAS and cuSOLVER both expect columns to be contiguous. Handed a row-major matrix, they would
// see its transpose.
__global__ void to_column_major(const double* by_rows, double* by_columns, std::size_t n) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n * n) {
    by_columns[i] = by_rows[i % n * n + i / n];
  }
}

// Overwrites `a` with its LU factors, and `x`, which holds b, with the solution.
void factor_and_solve(int n, double* a, double* x) {
  const Solver solver = make_solver();
  int work_size = 0;
  check(cusolverDnDgetrf_bufferSize(solver.get(), n, n, a, n, &work_size));
  const DeviceBuffer<double> work(work_size);
  const DeviceBuffer<int> pivots(n);
  const DeviceBuffer<int> info(1);
  check(cusolverDnDgetrf(solver.get(), n, n, a, n, work.data(), pivots.data(), info.data()));
  if (info.to_host()[0] != 0) {
    throw std::domain_error("solve: the matrix is singular");
  }
  check(cusolverDnDgetrs(solver.get(), CUBLAS_OP_N, n, 1, a, n, pivots.data(), x, n, info.data()));
}

}  // namespace

Solution solve(const std::vector<double>& a, const std::vector<double>& b) {
  if (b.empty() || a.size() != b.size() * b.size()) {
    throw std::invalid_argument("solve: a must have n * n elements where b has n");
  }
  if (const std::string problem = cuda_arch::check_device(); !problem.empty()) {
    throw std::runtime_error(problem);
  }
  const int n = static_cast<int>(b.size());
  const DeviceBuffer<double> by_rows(a);
  const DeviceBuffer<double> matrix(a.size());
  constexpr unsigned threads = 256;
  const auto blocks = static_cast<unsigned>((a.size() + threads - 1) / threads);
  to_column_major<<<blocks, threads>>>(by_rows.data(), matrix.data(), b.size());
  check(cudaGetLastError());

  // The factors replace their input, and the residual still needs the matrix.
  const DeviceBuffer<double> factors(a.size());
  check(cudaMemcpy(factors.data(), matrix.data(), a.size() * sizeof(double),
                   cudaMemcpyDeviceToDevice));
  const DeviceBuffer<double> x(b);
  factor_and_solve(n, factors.data(), x.data());

  // cuBLAS reads the very buffer that cuSOLVER wrote.
  const Blas blas = make_blas();
  const DeviceBuffer<double> difference(b);
  const double one = 1;
  const double minus_one = -1;
  check(cublasDgemv(blas.get(), CUBLAS_OP_N, n, n, &one, matrix.data(), n, x.data(), 1, &minus_one,
                    difference.data(), 1));
  double residual = 0;
  check(cublasDnrm2(blas.get(), n, difference.data(), 1, &residual));
  return {x.to_host(), residual};
}

}  // namespace my_project
