// SPDX-License-Identifier: MIT
// Half-precision arithmetic is correctly rounded, through the intrinsics and the operators alike,
// and comparisons order halves as floats.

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
  float add, sub, mul, fma, div, neg, add_saturated, by_operators;
  bool equal, not_equal, less, less_or_equal, greater, greater_or_equal;
};

__global__ void compute(Results* results, const float* xs, const float* ys) {
  const __half x = __float2half(xs[threadIdx.x]), y = __float2half(ys[threadIdx.x]);
  __half by_operators = x / __float2half(2);
  by_operators -= y;
  results[threadIdx.x] = {__half2float(__hadd(x, y)),
                          __half2float(__hsub(x, y)),
                          __half2float(__hmul(x, y)),
                          __half2float(__hfma(x, y, x)),
                          __half2float(__hdiv(x, y)),
                          __half2float(__hneg(x)),
                          __half2float(__hadd_sat(x, y)),
                          __half2float(by_operators),
                          __heq(x, y),
                          __hne(x, y),
                          __hlt(x, y),
                          __hle(x, y),
                          __hgt(x, y),
                          __hge(x, y)};
}

int main(int argc, char** argv) {
  init(argc, argv);
  const std::vector<float> xs = uniform<float>(-4, 4);
  std::vector<float> ys = uniform<float>(0.1, 3, 2);
  ys[0] = xs[0];
  const std::vector<Results> results = evaluate(compute, xs, ys);
  for (size_t i = 0; i < kSamples; ++i) {
    const long double x = kHalf.round(xs[i]), y = kHalf.round(ys[i]);
    const Results& r = results[i];
    describe("x %Lg, y %Lg", x, y);
    HIPASSERT_EQ(r.add, kHalf.round(x + y));
    HIPASSERT_EQ(r.sub, kHalf.round(x - y));
    HIPASSERT_EQ(r.mul, kHalf.round(x * y));
    HIPASSERT_EQ(r.fma, kHalf.round(x * y + x));
    HIPASSERT_NEAR(r.div, x / y, kHalf.ulp(x / y));
    HIPASSERT_EQ(r.neg, -x);
    HIPASSERT_EQ(r.add_saturated, fminl(fmaxl(kHalf.round(x + y), 0), 1));
    HIPASSERT_EQ(r.by_operators, kHalf.round(x / 2 - y));
    HIPASSERT_EQ(r.equal, x == y);
    HIPASSERT_EQ(r.not_equal, x != y);
    HIPASSERT_EQ(r.less, x < y);
    HIPASSERT_EQ(r.less_or_equal, x <= y);
    HIPASSERT_EQ(r.greater, x > y);
    HIPASSERT_EQ(r.greater_or_equal, x >= y);
  }
  passed();
}
