// SPDX-License-Identifier: MIT
// The half-precision maths functions stay within 2 ULP, and those that round to a whole number are
// exact.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include <hip/hip_fp16.h>

#include "math_check.h"
#include "test_common.h"

using namespace hiplit;

struct Results {
  float sin, cos, exp, exp2, exp10, log, log2, log10, sqrt, rsqrt, ceil, floor, rint, trunc;
};

__global__ void compute(Results* results, const float* xs, const float* positives) {
  const __half x = __float2half(xs[threadIdx.x]), positive = __float2half(positives[threadIdx.x]);
  Results& r = results[threadIdx.x];
  r.sin = __half2float(hsin(x));
  r.cos = __half2float(hcos(x));
  r.exp = __half2float(hexp(x));
  r.exp2 = __half2float(hexp2(x));
  r.exp10 = __half2float(hexp10(x));
  r.log = __half2float(hlog(positive));
  r.log2 = __half2float(hlog2(positive));
  r.log10 = __half2float(hlog10(positive));
  r.sqrt = __half2float(hsqrt(positive));
  r.rsqrt = __half2float(hrsqrt(positive));
  r.ceil = __half2float(hceil(x));
  r.floor = __half2float(hfloor(x));
  r.rint = __half2float(hrint(x));
  r.trunc = __half2float(htrunc(x));
}

#define HIPASSERT_CLOSE(actual, exact) HIPASSERT_NEAR(actual, exact, 2 * kHalf.ulp(exact))

int main(int argc, char** argv) {
  init(argc, argv);
  const std::vector<float> xs = uniform<float>(-4, 4), positives = logarithmic<float>(-10, 10, 2);
  const std::vector<Results> results = evaluate(compute, xs, positives);
  for (size_t i = 0; i < kSamples; ++i) {
    const long double x = kHalf.round(xs[i]), positive = kHalf.round(positives[i]);
    const Results& r = results[i];
    describe("x %Lg, positive %Lg", x, positive);
    HIPASSERT_CLOSE(r.sin, sinl(x));
    HIPASSERT_CLOSE(r.cos, cosl(x));
    HIPASSERT_CLOSE(r.exp, expl(x));
    HIPASSERT_CLOSE(r.exp2, exp2l(x));
    HIPASSERT_CLOSE(r.exp10, exp10l(x));
    HIPASSERT_CLOSE(r.log, logl(positive));
    HIPASSERT_CLOSE(r.log2, log2l(positive));
    HIPASSERT_CLOSE(r.log10, log10l(positive));
    HIPASSERT_CLOSE(r.sqrt, sqrtl(positive));
    HIPASSERT_CLOSE(r.rsqrt, 1 / sqrtl(positive));
    HIPASSERT_EQ(r.ceil, ceill(x));
    HIPASSERT_EQ(r.floor, floorl(x));
    HIPASSERT_EQ(r.rint, rintl(x));
    HIPASSERT_EQ(r.trunc, truncl(x));
  }
  passed();
}
