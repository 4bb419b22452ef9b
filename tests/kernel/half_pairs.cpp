// SPDX-License-Identifier: MIT
// The functions of __half2 work on each of its two halves apart, and those that rearrange halves
// put each where their name says.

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
  float2 add, sub, mul, fma, less, swapped, lows, highs, low_twice, floor;
  float low, high;
  bool both_less;
};

__global__ void compute(Results* results, const float* xs, const float* ys) {
  const float x = xs[threadIdx.x], y = ys[threadIdx.x];
  const __half2 a = __floats2half2_rn(x, y);
  const __half2 b = __halves2half2(__float2half(y), __float2half(0.75F));
  results[threadIdx.x] = {__half22float2(__hadd2(a, b)),
                          __half22float2(__hsub2(a, b)),
                          __half22float2(__hmul2(a, b)),
                          __half22float2(__hfma2(a, b, a)),
                          __half22float2(__hlt2(a, b)),
                          __half22float2(__lowhigh2highlow(a)),
                          __half22float2(__lows2half2(a, b)),
                          __half22float2(__highs2half2(a, b)),
                          __half22float2(__low2half2(a)),
                          __half22float2(h2floor(a)),
                          __low2float(a),
                          __high2float(a),
                          __hblt2(a, b)};
}

#define HIPASSERT_PAIR(pair, low, high)     \
  HIPASSERT_EQ((pair).x, kHalf.round(low)); \
  HIPASSERT_EQ((pair).y, kHalf.round(high))

int main(int argc, char** argv) {
  init(argc, argv);
  const std::vector<float> xs = uniform<float>(-4, 4), ys = uniform<float>(-4, 4, 2);
  const std::vector<Results> results = evaluate(compute, xs, ys);
  for (size_t i = 0; i < kSamples; ++i) {
    const long double x = kHalf.round(xs[i]), y = kHalf.round(ys[i]), z = 0.75;
    const Results& r = results[i];
    describe("a (%Lg, %Lg), b (%Lg, %Lg)", x, y, y, z);
    HIPASSERT_PAIR(r.add, x + y, y + z);
    HIPASSERT_PAIR(r.sub, x - y, y - z);
    HIPASSERT_PAIR(r.mul, x * y, y * z);
    HIPASSERT_PAIR(r.fma, x * y + x, y * z + y);
    HIPASSERT_PAIR(r.less, x < y, y < z);
    HIPASSERT_PAIR(r.swapped, y, x);
    HIPASSERT_PAIR(r.lows, x, y);
    HIPASSERT_PAIR(r.highs, y, z);
    HIPASSERT_PAIR(r.low_twice, x, x);
    HIPASSERT_PAIR(r.floor, floorl(x), floorl(y));
    HIPASSERT_EQ(r.low, x);
    HIPASSERT_EQ(r.high, y);
    HIPASSERT_EQ(r.both_less, x < y && y < z);
  }
  passed();
}
