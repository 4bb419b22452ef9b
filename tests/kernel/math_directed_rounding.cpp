// SPDX-License-Identifier: MIT
// The arithmetic intrinsics round to nearest, toward zero, up or down, as their suffixes say.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: !amd -- AMD's headers declare only the forms that round to nearest
 * HIT_END
 */

#include "math_check.h"
#include "test_common.h"

using namespace hiplit;

struct Results {
  Rounded<float> add, sub, mul, div, rcp, sqrt, fma;
  Rounded<double> double_add, double_sub, double_mul, double_fma;
};

// Operands for which a long double holds the exact result and a double does not.
__host__ __device__ double longer(float x) { return x * 17.0; }
__host__ __device__ double tiny(float x) { return x / 0x1p31; }

__global__ void compute(Results* results, const float* xs, const float* ys) {
  const float x = xs[threadIdx.x], y = ys[threadIdx.x];
  results[threadIdx.x] = {IN_EACH_MODE(__fadd, x, y),
                          IN_EACH_MODE(__fsub, x, y),
                          IN_EACH_MODE(__fmul, x, y),
                          IN_EACH_MODE(__fdiv, x, y),
                          IN_EACH_MODE(__frcp, x),
                          IN_EACH_MODE(__fsqrt, y),
                          IN_EACH_MODE(__fmaf, x, y, y),
                          IN_EACH_MODE(__dadd, x, tiny(y)),
                          IN_EACH_MODE(__dsub, x, tiny(y)),
                          IN_EACH_MODE(__dmul, longer(x), longer(y)),
                          IN_EACH_MODE(__fma, longer(x), longer(y), x)};
}

int main(int argc, char** argv) {
  init(argc, argv);
  const std::vector<float> ys = uniform<float>(1, 4, 2);
  for (const double sign : {1, -1}) {
    const std::vector<float> xs = uniform<float>(sign * 5, sign * 30);
    const std::vector<Results> results = evaluate(compute, xs, ys);
    for (size_t i = 0; i < kSamples; ++i) {
      const long double x = xs[i], y = ys[i];
      const long double product = static_cast<long double>(longer(xs[i])) * longer(ys[i]);
      const Results& r = results[i];
      describe("x %.9Lg, y %.9Lg", x, y);
      HIPASSERT_ROUNDED(r.add, x + y, &kFloat);
      HIPASSERT_ROUNDED(r.sub, x - y, &kFloat);
      HIPASSERT_ROUNDED(r.mul, x * y, &kFloat);
      HIPASSERT_ROUNDED(r.div, x / y, &kFloat);
      HIPASSERT_ROUNDED(r.rcp, 1 / x, &kFloat);
      HIPASSERT_ROUNDED(r.sqrt, sqrtl(y), &kFloat);
      HIPASSERT_ROUNDED(r.fma, x * y + y, &kFloat);
      HIPASSERT_ROUNDED(r.double_add, x + tiny(ys[i]), &kDouble);
      HIPASSERT_ROUNDED(r.double_sub, x - tiny(ys[i]), &kDouble);
      HIPASSERT_ROUNDED(r.double_mul, product, &kDouble);
      HIPASSERT_ROUNDED(r.double_fma, product + x, &kDouble);
    }
  }
  passed();
}
