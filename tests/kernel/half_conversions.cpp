// SPDX-License-Identifier: MIT
// Every half converts exactly to float and back, and floats round to half as each
// intrinsic's suffix says, subnormal results included.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * XFAIL: amd && hip<5.3 -- conversions to half ignore their rounding mode
 * HIT_END
 */

#include <hip/hip_fp16.h>

#include "math_check.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kHalves = 1 << 16;

__global__ void widen_all(float* floats, unsigned short* bits_again) {
  const unsigned bits = blockIdx.x * blockDim.x + threadIdx.x;
  floats[bits] = __half2float(__ushort_as_half(bits));
  bits_again[bits] = __half_as_ushort(__float2half(floats[bits]));
}

struct Results {
  Rounded<float> from_float;
  float from_int;
  int truncated;
};

__global__ void narrow(Results* results, const float* xs, const short* ns) {
  const float x = xs[threadIdx.x];
  const int n = ns[threadIdx.x];
  results[threadIdx.x] = {{__half2float(__float2half_rn(x)), __half2float(__float2half_rz(x)),
                           __half2float(__float2half_ru(x)), __half2float(__float2half_rd(x))},
                          __half2float(__int2half_rn(n)),
                          __half2int_rz(__float2half(x))};
}

double value_of(unsigned bits) {
  const int exponent = bits >> 10 & 31, fraction = bits & 1023;
  const double magnitude = exponent == 31  ? (fraction == 0 ? INFINITY : NAN)
                           : exponent == 0 ? ldexp(fraction, -24)
                                           : ldexp(1024 + fraction, exponent - 25);
  return bits >> 15 != 0 ? -magnitude : magnitude;
}

int main(int argc, char** argv) {
  init(argc, argv);
  const Buffer<float> d_floats(Memory::device, kHalves);
  const Buffer<unsigned short> d_bits_again(Memory::device, kHalves);
  widen_all<<<kHalves / 256, 256>>>(d_floats.data(), d_bits_again.data());
  HIPCHECK(hipGetLastError());
  const std::vector<float> floats = d_floats.read();
  const std::vector<unsigned short> bits_again = d_bits_again.read();
  for (unsigned bits = 0; bits < kHalves; ++bits) {
    HIPASSERT_SAME(floats[bits], value_of(bits));
    HIPASSERT_SAME(value_of(bits_again[bits]), value_of(bits));
  }

  std::vector<float> xs = logarithmic<float>(-27, 15);
  for (size_t i = 0; i < kSamples; i += 2) xs[i] = -xs[i];
  // These lie halfway between two halves.
  xs[0] = 2049;
  xs[1] = 2051;
  xs[2] = 0x1p-25F;
  const std::vector<short> ns = pattern<short>(kSamples);
  const std::vector<Results> results = evaluate(narrow, xs, ns);
  for (size_t i = 0; i < kSamples; ++i) {
    HIPASSERT_ROUNDED(results[i].from_float, xs[i], &kHalf);
    HIPASSERT_EQ(results[i].from_int, kHalf.round(ns[i]));
    HIPASSERT_EQ(results[i].truncated, truncl(kHalf.round(xs[i])));
  }
  passed();
}
