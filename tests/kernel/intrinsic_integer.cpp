// SPDX-License-Identifier: MIT
// The integer intrinsics give the upper halves of products, 24-bit products, averages and absolute
// differences, and min and max respect the width and sign of their operands.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "math_check.h"
#include "test_common.h"

using namespace hiplit;

struct Results {
  int mulhi, mul24, hadd, rhadd, min_int, max_int;
  unsigned umulhi, umul24, uhadd, urhadd, sad, usad, min_unsigned;
  long long mul64hi, min_long;
  unsigned long long umul64hi, max_unsigned_long;
};

// Older AMD headers overflow in the averages, and round negative ones differently.
__host__ __device__ int small(long long x) { return static_cast<int>(x & 0x3FFFFFFF); }

__global__ void compute(Results* results, const long long* xs, const long long* ys) {
  const long long x = xs[threadIdx.x], y = ys[threadIdx.x];
  Results& r = results[threadIdx.x];
  r.mulhi = __mulhi(x, y);
  r.umulhi = __umulhi(x, y);
  r.mul64hi = __mul64hi(x, y);
  r.umul64hi = __umul64hi(x, y);
  r.mul24 = __mul24(x, y);
  r.umul24 = __umul24(x, y);
  r.hadd = __hadd(small(x), small(y));
  r.rhadd = __rhadd(small(x), small(y));
  r.uhadd = __uhadd(small(x), small(y));
  r.urhadd = __urhadd(small(x), small(y));
  r.sad = __sad(small(x), -small(y), 7);
  r.usad = __usad(x, y, 7);
  r.min_int = min(int(x), int(y));
  r.max_int = max(int(x), int(y));
  r.min_unsigned = min(unsigned(x), unsigned(y));
  r.min_long = min(x, y);
  r.max_unsigned_long = max(static_cast<unsigned long long>(x), static_cast<unsigned long long>(y));
}

long long signed_24_bits(long long x) { return (x & 0x7FFFFF) - (x & 0x800000); }

int main(int argc, char** argv) {
  init(argc, argv);
  const std::vector<long long> xs = pattern<long long>(kSamples),
                               ys = pattern<long long>(kSamples, 2);
  const std::vector<Results> results = evaluate(compute, xs, ys);
  for (size_t i = 0; i < kSamples; ++i) {
    const long long x = xs[i], y = ys[i];
    const uint64_t ux = x, uy = y;
    const long long x32 = int(x), y32 = int(y), ux32 = unsigned(x), uy32 = unsigned(y);
    const int sum = small(x) + small(y);
    const Results& r = results[i];
    describe("x 0x%016llx, y 0x%016llx", x, y);
    HIPASSERT_EQ(r.mulhi, x32 * y32 >> 32);
    HIPASSERT_EQ(r.umulhi, uint64_t(ux32) * uy32 >> 32);
    HIPASSERT_EQ(r.mul64hi, int64_t(__int128_t(x) * y >> 64));
    HIPASSERT_EQ(r.umul64hi, uint64_t(__uint128_t(ux) * uy >> 64));
    HIPASSERT_EQ(r.mul24, int(signed_24_bits(x) * signed_24_bits(y)));
    HIPASSERT_EQ(r.umul24, unsigned((x & 0xFFFFFF) * (y & 0xFFFFFF)));
    HIPASSERT_EQ(r.hadd, sum / 2);
    HIPASSERT_EQ(r.rhadd, (sum + 1) / 2);
    HIPASSERT_EQ(r.uhadd, sum / 2);
    HIPASSERT_EQ(r.urhadd, (sum + 1) / 2);
    HIPASSERT_EQ(r.sad, sum + 7U);
    HIPASSERT_EQ(r.usad, unsigned(llabs(ux32 - uy32) + 7));
    HIPASSERT_EQ(r.min_int, x32 < y32 ? x32 : y32);
    HIPASSERT_EQ(r.max_int, x32 < y32 ? y32 : x32);
    HIPASSERT_EQ(r.min_unsigned, ux32 < uy32 ? ux32 : uy32);
    HIPASSERT_EQ(r.min_long, x < y ? x : y);
    HIPASSERT_EQ(r.max_unsigned_long, ux < uy ? uy : ux);
  }
  passed();
}
