// SPDX-License-Identifier: MIT
// The conversion intrinsics round as their suffixes say, and those that reinterpret a number keep
// its bits.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * XFAIL: amd && hip<5.3 -- conversions to float and double ignore their rounding mode
 * HIT_END
 */

#include "math_check.h"
#include "test_common.h"

using namespace hiplit;

struct Results {
  Rounded<int> float_to_int, double_to_int;
  Rounded<unsigned> float_to_unsigned, double_to_unsigned;
  Rounded<long long> float_to_long, double_to_long;
  Rounded<float> from_int, from_unsigned, from_long, from_unsigned_long, from_double;
  Rounded<double> double_from_long, double_from_unsigned_long;
  int float_bits, high, low;
  long long double_bits;
  float rebuilt_float;
  double rebuilt_double, joined;
};

__global__ void convert(Results* results, const float* quarters, const double* xs,
                        const long long* ns) {
  const float quarter = quarters[threadIdx.x];
  const double x = xs[threadIdx.x];
  const long long n = ns[threadIdx.x];
  results[threadIdx.x] = {IN_EACH_MODE(__float2int, quarter),
                          IN_EACH_MODE(__double2int, x),
                          IN_EACH_MODE(__float2uint, fabsf(quarter)),
                          IN_EACH_MODE(__double2uint, 2 * fabs(x)),
                          IN_EACH_MODE(__float2ll, quarter),
                          IN_EACH_MODE(__double2ll, 1024 * x),
                          IN_EACH_MODE(__int2float, int(n)),
                          IN_EACH_MODE(__uint2float, unsigned(n)),
                          IN_EACH_MODE(__ll2float, n),
                          IN_EACH_MODE(__ull2float, n),
                          IN_EACH_MODE(__double2float, x),
                          IN_EACH_MODE(__ll2double, n),
                          IN_EACH_MODE(__ull2double, n),
                          __float_as_int(quarter),
                          __double2hiint(x),
                          __double2loint(x),
                          __double_as_longlong(x),
                          __uint_as_float(__float_as_uint(quarter)),
                          __longlong_as_double(__double_as_longlong(x)),
                          __hiloint2double(__double2hiint(x), __double2loint(x))};
}

int main(int argc, char** argv) {
  init(argc, argv);
  const auto quarters = generate(kSamples, [](size_t i) { return float(i) / 4 - 32; });
  const std::vector<double> xs = uniform<double>(-2e9, 2e9);
  const std::vector<long long> ns = pattern<long long>(kSamples);
  const std::vector<Results> results = evaluate(convert, quarters, xs, ns);
  for (size_t i = 0; i < kSamples; ++i) {
    const Results& r = results[i];
    HIPASSERT_ROUNDED(r.float_to_int, quarters[i]);
    HIPASSERT_ROUNDED(r.double_to_int, xs[i]);
    HIPASSERT_ROUNDED(r.float_to_unsigned, fabs(quarters[i]));
    HIPASSERT_ROUNDED(r.double_to_unsigned, 2 * fabs(xs[i]));
    HIPASSERT_ROUNDED(r.float_to_long, quarters[i]);
    HIPASSERT_ROUNDED(r.double_to_long, 1024 * xs[i]);
    HIPASSERT_ROUNDED(r.from_int, int(ns[i]), &kFloat);
    HIPASSERT_ROUNDED(r.from_unsigned, unsigned(ns[i]), &kFloat);
    HIPASSERT_ROUNDED(r.from_long, ns[i], &kFloat);
    HIPASSERT_ROUNDED(r.from_unsigned_long, uint64_t(ns[i]), &kFloat);
    HIPASSERT_ROUNDED(r.from_double, xs[i], &kFloat);
    HIPASSERT_ROUNDED(r.double_from_long, ns[i], &kDouble);
    HIPASSERT_ROUNDED(r.double_from_unsigned_long, uint64_t(ns[i]), &kDouble);

    int float_bits = 0;
    long long double_bits = 0;
    memcpy(&float_bits, &quarters[i], sizeof float_bits);
    memcpy(&double_bits, &xs[i], sizeof double_bits);
    HIPASSERT_EQ(r.float_bits, float_bits);
    HIPASSERT_EQ(r.double_bits, double_bits);
    HIPASSERT_EQ(r.high, double_bits >> 32);
    HIPASSERT_EQ(r.low, int(double_bits));
    HIPASSERT_EQ(r.rebuilt_float, quarters[i]);
    HIPASSERT_EQ(r.rebuilt_double, xs[i]);
    HIPASSERT_EQ(r.joined, xs[i]);
  }
  passed();
}
