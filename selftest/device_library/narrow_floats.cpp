// SPDX-License-Identifier: MIT
// Half and bfloat16 round rightly at every one of their numbers, overflow included.
#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp16.h>

#include "test_common.h"

using hip_cpu::device::Rounding;

// Each number, and the values just above it, halfway to the next, and on either side of that.
template <typename Format>
void check_every_number() {
  for (unsigned bits = 0; bits < Format::kInfinity; ++bits) {
    const double low = Format::decode(bits);
    const double high = bits + 1 < Format::kInfinity ? Format::decode(bits + 1)
                                                     : 2 * low - Format::decode(bits - 1);
    const double middle = (low + high) / 2;
    for (const double x :
         {low, nextafter(low, high), nextafter(middle, low), middle, nextafter(middle, high)}) {
      const unsigned above = x == low ? bits : bits + 1;
      const unsigned nearest = x > middle || (x == middle && bits % 2 == 1) ? above : bits;
      HIPASSERT_EQ(Format::encode(x), nearest);
      HIPASSERT_EQ(Format::encode(x, Rounding::ru), above);
      HIPASSERT_EQ(Format::encode(x, Rounding::rd), bits);
      HIPASSERT_EQ(Format::encode(-x, Rounding::rz), bits | 0x8000);
      HIPASSERT_EQ(Format::encode(-x, Rounding::rd), above | 0x8000);
    }
  }
  HIPASSERT_EQ(Format::encode(1e300), Format::kInfinity);
  HIPASSERT_EQ(Format::encode(1e300, Rounding::rz), Format::kInfinity - 1);
}

int main() {
  check_every_number<hip_cpu::device::Binary16>();
  check_every_number<hip_cpu::device::Bfloat16>();

  // Rounded to a double first, each of these would land on a tie and go the wrong way.
  HIPASSERT_EQ(float(__hip_bfloat16((257LL << 54) + 1)), 258 * 0x1p54);
  HIPASSERT_EQ(float(__hfma(__hip_bfloat16(7), __hip_bfloat16(37), __hip_bfloat16(-1e-30))), 258);

  const half nan = NAN, one = 1;
  HIPASSERT(!__hne(nan, one) && __hneu(nan, one) && __hltu(nan, one) && !__hge(nan, nan));
  HIPASSERT(__hmax(nan, one) == one && __hisnan(__hmax_nan(nan, one)) &&
            __hisnan(__hmin_nan(one, nan)));
  HIPASSERT(__hisinf(half(-1e9)) == -1 && __half2short_rn(half(60000)) == 32767 &&
            __half2int_rd(half(-0.5)) == -1);

  HIPASSERT(h2rcp(half2(4, -0.5)) == half2(0.25, -2));
  half2 pair(1, 2);
  HIPASSERT(atomicAdd(&pair, half2(3, 5)) == half2(1, 2) && pair == half2(4, 7));

  hip_bfloat16 value(259.0F);
  HIPASSERT(float(value) == 260 && float(hip_bfloat16(259.0F, hip_bfloat16::truncate)) == 258);
  value /= hip_bfloat16(4.0F);
  HIPASSERT(float(value++) == 65 && float(-value) == -66 && !std::isnan(value));
  passed();
}
