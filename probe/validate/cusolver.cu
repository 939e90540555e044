// Solves one system with each of cuSOLVER's factorisations. cuBLAS computes the residual on the
// same device buffers, which also proves that the two libraries work together.

#include <cusolverDn.h>

#include "handles.cuh"

namespace {

using namespace cuda_arch;

constexpr int order = 96;

Owned<cusolverDnHandle_t> open_cusolver() {
  return {cusolverDnCreate, cusolverDnDestroy, "cusolverDnCreate"};
}

// Symmetric with a dominant diagonal, so that all three factorisations apply.
std::vector<double> positive_definite_matrix() {
  std::vector<double> matrix = small_integers<double>(std::size_t{order} * order, 9);
  for (int row = 0; row < order; ++row) {
    for (int column = 0; column < row; ++column) {
      matrix[row * order + column] = matrix[column * order + row];
    }
    matrix[row * order + row] = 5.0 * order;
  }
  return matrix;
}

struct System {
  Owned<cusolverDnHandle_t> solver = open_cusolver();
  Owned<cublasHandle_t> blas = open_cublas();
  DeviceArray<double> factors{positive_definite_matrix()};
  DeviceArray<double> solution{small_integers<double>(order, 10)};
  DeviceArray<int> info{1};

  template <typename Status>
  void expect_success(Status status, const char* what) const {
    check_library(status, what);
    check_library(info.download()[0], (std::string("info of ") + what).c_str());
  }

  std::string residual() const {
    const DeviceArray<double> matrix(positive_definite_matrix());
    const DeviceArray<double> right_side(small_integers<double>(order, 10));
    const double one = 1;
    const double minus_one = -1;
    double before = 0;
    double after = 0;
    check_library(cublasDnrm2(blas, order, right_side.get(), 1, &before), "cublasDnrm2");
    check_library(cublasDgemv(blas, CUBLAS_OP_N, order, order, &one, matrix.get(), order,
                              solution.get(), 1, &minus_one, right_side.get(), 1),
                  "cublasDgemv");
    check_library(cublasDnrm2(blas, order, right_side.get(), 1, &after), "cublasDnrm2");
    char text[60];
    std::snprintf(text, sizeof text, "the relative residual is %.1e", after / before);
    if (!(after < 1e-12 * before)) {
      throw Failure{text};
    }
    return text;
  }
};

std::string check_lu(const Gpu& /*gpu*/) {
  const System s;
  int size = 0;
  check_library(cusolverDnDgetrf_bufferSize(s.solver, order, order, s.factors.get(), order, &size),
                "cusolverDnDgetrf_bufferSize");
  const DeviceArray<double> work(size + 1);
  const DeviceArray<int> pivots(order);
  s.expect_success(cusolverDnDgetrf(s.solver, order, order, s.factors.get(), order, work.get(),
                                    pivots.get(), s.info.get()),
                   "cusolverDnDgetrf");
  s.expect_success(cusolverDnDgetrs(s.solver, CUBLAS_OP_N, order, 1, s.factors.get(), order,
                                    pivots.get(), s.solution.get(), order, s.info.get()),
                   "cusolverDnDgetrs");
  return s.residual();
}

std::string check_cholesky(const Gpu& /*gpu*/) {
  const System s;
  constexpr cublasFillMode_t lower = CUBLAS_FILL_MODE_LOWER;
  int size = 0;
  check_library(cusolverDnDpotrf_bufferSize(s.solver, lower, order, s.factors.get(), order, &size),
                "cusolverDnDpotrf_bufferSize");
  const DeviceArray<double> work(size + 1);
  s.expect_success(cusolverDnDpotrf(s.solver, lower, order, s.factors.get(), order, work.get(),
                                    size, s.info.get()),
                   "cusolverDnDpotrf");
  s.expect_success(cusolverDnDpotrs(s.solver, lower, order, 1, s.factors.get(), order,
                                    s.solution.get(), order, s.info.get()),
                   "cusolverDnDpotrs");
  return s.residual();
}

std::string check_qr(const Gpu& /*gpu*/) {
  const System s;
  const DeviceArray<double> scales(order);
  int factor_size = 0;
  int apply_size = 0;
  check_library(
      cusolverDnDgeqrf_bufferSize(s.solver, order, order, s.factors.get(), order, &factor_size),
      "cusolverDnDgeqrf_bufferSize");
  check_library(cusolverDnDormqr_bufferSize(s.solver, CUBLAS_SIDE_LEFT, CUBLAS_OP_T, order, 1,
                                            order, s.factors.get(), order, scales.get(),
                                            s.solution.get(), order, &apply_size),
                "cusolverDnDormqr_bufferSize");
  const int size = factor_size + apply_size;
  const DeviceArray<double> work(size + 1);
  s.expect_success(cusolverDnDgeqrf(s.solver, order, order, s.factors.get(), order, scales.get(),
                                    work.get(), size, s.info.get()),
                   "cusolverDnDgeqrf");
  s.expect_success(cusolverDnDormqr(s.solver, CUBLAS_SIDE_LEFT, CUBLAS_OP_T, order, 1, order,
                                    s.factors.get(), order, scales.get(), s.solution.get(), order,
                                    work.get(), size, s.info.get()),
                   "cusolverDnDormqr");
  check_library(cublasDtrsv(s.blas, CUBLAS_FILL_MODE_UPPER, CUBLAS_OP_N, CUBLAS_DIAG_NON_UNIT,
                            order, s.factors.get(), order, s.solution.get(), 1),
                "cublasDtrsv");
  return s.residual();
}

std::string check_handles(const Gpu& /*gpu*/) {
  open_cublas();
  open_cusolver();
  return "opened and closed";
}

}  // namespace

int main(int argc, char** argv) {
  return run_checks(argc, argv,
                    {
                        {"cusolver", "cuSOLVER LU", check_lu},
                        {"cusolver", "cuSOLVER Cholesky", check_cholesky},
                        {"cusolver", "cuSOLVER QR", check_qr},
                        {"sanitizer", "cuBLAS and cuSOLVER handles", check_handles},
                    });
}
