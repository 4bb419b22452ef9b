// SPDX-License-Identifier: MIT
// The functions of hip_complex.h do complex arithmetic in a kernel, in single and double precision.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include <hip/hip_complex.h>

#include "math_check.h"
#include "test_common.h"

using namespace hiplit;

enum Operation {
  kAdd,
  kSubtract,
  kMultiply,
  kDivide,
  kFused,
  kConjugate,
  kMagnitudes,
  kOperations
};

struct Results {
  hipDoubleComplex in_double[kOperations], in_float[kOperations];
};

__global__ void compute(Results* results, const double* xs, const double* ys) {
  const double x = xs[threadIdx.x], y = ys[threadIdx.x];
  const hipDoubleComplex p = make_hipDoubleComplex(x, y), q = make_hipDoubleComplex(y + 3, 2 * x);
  const hipFloatComplex pf = hipComplexDoubleToFloat(p), qf = hipComplexDoubleToFloat(q);

  const hipDoubleComplex in_double[] = {hipCadd(p, q),
                                        hipCsub(p, q),
                                        hipCmul(p, q),
                                        hipCdiv(p, q),
                                        hipCfma(p, q, p),
                                        hipConj(p),
                                        make_hipDoubleComplex(hipCabs(p), hipCsqabs(p))};
  const hipFloatComplex in_float[] = {hipCaddf(pf, qf),
                                      hipCsubf(pf, qf),
                                      hipCmulf(pf, qf),
                                      hipCdivf(pf, qf),
                                      hipCfmaf(pf, qf, pf),
                                      hipConjf(pf),
                                      make_hipFloatComplex(hipCabsf(pf), hipCsqabsf(pf))};
  for (int i = 0; i < kOperations; ++i) {
    results[threadIdx.x].in_double[i] = in_double[i];
    results[threadIdx.x].in_float[i] = hipComplexFloatToDouble(in_float[i]);
  }
}

int main(int argc, char** argv) {
  init(argc, argv);
  const std::vector<double> xs = uniform<double>(-2, 2), ys = uniform<double>(-2, 2, 2);
  const std::vector<Results> results = evaluate(compute, xs, ys);
  for (size_t i = 0; i < kSamples; ++i) {
    // p = a + bi and q = c + di.
    const double a = xs[i], b = ys[i], c = b + 3, d = 2 * a, q_squared = c * c + d * d;
    const double expected[kOperations][2] = {
        {a + c, b + d},
        {a - c, b - d},
        {a * c - b * d, a * d + b * c},
        {(a * c + b * d) / q_squared, (b * c - a * d) / q_squared},
        {a * c - b * d + a, a * d + b * c + b},
        {a, -b},
        {hypot(a, b), a * a + b * b}};
    for (int operation = 0; operation < kOperations; ++operation) {
      describe("operation %d on %g%+gi and %g%+gi", operation, a, b, c, d);
      HIPASSERT_NEAR(hipCreal(results[i].in_double[operation]), expected[operation][0], 2e-14);
      HIPASSERT_NEAR(hipCimag(results[i].in_double[operation]), expected[operation][1], 2e-14);
      HIPASSERT_NEAR(hipCreal(results[i].in_float[operation]), expected[operation][0], 1e-5);
      HIPASSERT_NEAR(hipCimag(results[i].in_float[operation]), expected[operation][1], 1e-5);
    }
  }
  passed();
}
