// SPDX-License-Identifier: MIT
// The fast single-precision intrinsics are close to the functions that they approximate, over the
// small arguments that they are meant for.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "math_check.h"
#include "test_common.h"

using namespace hiplit;

struct Results {
  float sin, cos, tan, sincos[2], exp, exp10, log, log2, log10, pow, divide, saturate;
};

__global__ void compute(Results* results, const float* xs, const float* positives) {
  const float x = xs[threadIdx.x], positive = positives[threadIdx.x];
  Results& r = results[threadIdx.x];
  r.sin = __sinf(x);
  r.cos = __cosf(x);
  r.tan = __tanf(x / 3);
  __sincosf(x, &r.sincos[0], &r.sincos[1]);
  r.exp = __expf(x);
  r.exp10 = __exp10f(x);
  r.log = __logf(positive);
  r.log2 = __log2f(positive);
  r.log10 = __log10f(positive);
  r.pow = __powf(positive, x);
  r.divide = __fdividef(x, positive);
  r.saturate = __saturatef(x);
}

// Where a result passes through zero, the hardware bounds its absolute error, not its relative one.
constexpr double kAbsoluteError = 4e-6;

int main(int argc, char** argv) {
  init(argc, argv);
  const std::vector<float> xs = uniform<float>(-3, 3);
  const std::vector<float> positives = logarithmic<float>(-3, 3, 2);
  const std::vector<Results> results = evaluate(compute, xs, positives);
  for (size_t i = 0; i < kSamples; ++i) {
    const double x = xs[i], positive = positives[i];
    const Results& r = results[i];
    describe("x %.9g, positive %.9g", x, positive);
    HIPASSERT_NEAR(r.sin, sin(x), kAbsoluteError);
    HIPASSERT_NEAR(r.cos, cos(x), kAbsoluteError);
    HIPASSERT_NEAR(r.tan, tan(x / 3), kAbsoluteError);
    HIPASSERT_NEAR(r.sincos[0], sin(x), kAbsoluteError);
    HIPASSERT_NEAR(r.sincos[1], cos(x), kAbsoluteError);
    HIPASSERT_ULP(r.exp, exp(x), 16);
    HIPASSERT_ULP(r.exp10, pow(10, x), 32);
    HIPASSERT_NEAR(r.log, log(positive), kAbsoluteError);
    HIPASSERT_NEAR(r.log2, log2(positive), kAbsoluteError);
    HIPASSERT_NEAR(r.log10, log10(positive), kAbsoluteError);
    HIPASSERT_ULP(r.pow, pow(positive, x), 64);
    HIPASSERT_ULP(r.divide, x / positive, 3);
    HIPASSERT_EQ(r.saturate, fmin(fmax(x, 0), 1));
  }
  passed();
}
