// SPDX-License-Identifier: MIT
// A bfloat16 keeps the range of a float with 8 bits of precision: conversions and arithmetic round
// to the nearest such number.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hip>=5.7 -- hip_bf16.h is newer
 * HIT_END
 */

#include <hip/hip_bf16.h>

#include "math_check.h"
#include "test_common.h"

using namespace hiplit;

struct Results {
  float converted, add, sub, mul, pair_low, pair_high;
  bool less;
};

__global__ void compute(Results* results, const float* xs, const float* ys) {
  const __hip_bfloat16 x = __float2bfloat16(xs[threadIdx.x]), y = __float2bfloat16(ys[threadIdx.x]);
  const __hip_bfloat162 pair = __hmul2(__halves2bfloat162(x, y), __halves2bfloat162(y, y));
  results[threadIdx.x] = {__bfloat162float(x),
                          __bfloat162float(__hadd(x, y)),
                          __bfloat162float(__hsub(x, y)),
                          __bfloat162float(__hmul(x, y)),
                          __low2float(pair),
                          __high2float(pair),
                          __hlt(x, y)};
}

int main(int argc, char** argv) {
  init(argc, argv);
  for (const double scale : {1.0, 0x1p-50, 0x1p50}) {
    std::vector<float> xs = uniform<float>(-4 * scale, 4 * scale);
    const std::vector<float> ys = uniform<float>(scale, 4 * scale, 2);
    // These lie halfway between two bfloat16 numbers.
    xs[0] = 257 * scale;
    xs[1] = 259 * scale;
    const std::vector<Results> results = evaluate(compute, xs, ys);
    for (size_t i = 0; i < kSamples; ++i) {
      const long double x = kBfloat16.round(xs[i]), y = kBfloat16.round(ys[i]);
      const Results& r = results[i];
      describe("x %Lg, y %Lg", x, y);
      HIPASSERT_EQ(r.converted, x);
      HIPASSERT_EQ(r.add, kBfloat16.round(x + y));
      HIPASSERT_EQ(r.sub, kBfloat16.round(x - y));
      HIPASSERT_EQ(r.mul, kBfloat16.round(x * y));
      HIPASSERT_EQ(r.pair_low, kBfloat16.round(x * y));
      HIPASSERT_EQ(r.pair_high, kBfloat16.round(y * y));
      HIPASSERT_EQ(r.less, x < y);
    }
  }
  passed();
}
