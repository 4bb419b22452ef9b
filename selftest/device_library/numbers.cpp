// SPDX-License-Identifier: MIT
// Maths and intrinsics at the ends of their ranges, where GPUs differ or promise nothing.
#include <float.h>
#include <hip/hip_complex.h>
#include <hip/hip_math_constants.h>
#include <limits.h>

#include "test_common.h"

#define HIPASSERT_CLOSE(actual, exact) HIPASSERT_NEAR((actual) / (exact), 1, 2 * DBL_EPSILON)

void check_special_functions() {
  // From the smallest subnormal up, one more step of Newton's method moves no inverse by an ULP.
  for (double y = DBL_TRUE_MIN; y < 1; y *= 1.7) {
    hiplit::describe("y = %g", y);
    const long double x = erfcinv(y);
    HIPASSERT_CLOSE(x, x + (erfcl(x) - y) * expl(x * x) / M_2_SQRTPIl);
    const long double near_zero = erfinv(y);
    if (y > DBL_MIN) HIPASSERT_CLOSE(erfl(near_zero), y);
  }
  hiplit::describe("single values");
  for (const long double x : {-26.0L, 11.5L, 12.0L, 64.0L})
    HIPASSERT_CLOSE(erfcx(x), expl(x * x) * erfcl(x));
  HIPASSERT_CLOSE(erfcx(1e300), M_2_SQRTPIl / 2e300);
  HIPASSERT(isfinite(cyl_bessel_i0(713)) && isinf(cyl_bessel_i0(714)) &&
            cyl_bessel_i1(-1e300) == -INFINITY);
  HIPASSERT(sinpi(1e300) == 0 && cospi(1e300) == 1 && cospi(1.5) == 0 && signbit(sinpi(-0.0)));
  for (double x = 1; x < 8; x += 0.001) HIPASSERT_NEAR(cbrt(x), cbrtl(x), DBL_EPSILON);
  HIPASSERT_CLOSE(norm3d(3e300, 4e300, 0), 5e300);
  HIPASSERT_CLOSE(rhypot(3e-300, 4e-300), 2e299);
  HIPASSERT_CLOSE(hipCdiv(make_hipDoubleComplex(1e300, 0), make_hipDoubleComplex(0, 1e300)).y, -1);
  HIPASSERT(HIP_PI == M_PI && HIP_PI_F == float(M_PI) &&
            HIP_LN2_HI + (long double)HIP_LN2_LO == M_LN2l);
}

void check_rounding() {
  HIPASSERT(__float2int_rn(3e9F) == INT_MAX && __float2int_rz(-INFINITY) == INT_MIN);
  HIPASSERT(__float2uint_rd(-0.5F) == 0 && __double2ull_rz(1e30) == ULLONG_MAX &&
            __double2ll_ru(NAN) == 0);
  HIPASSERT(__fmul_rz(FLT_MAX, 2) == FLT_MAX && __fmul_ru(FLT_TRUE_MIN, 0.25F) == FLT_TRUE_MIN);
  HIPASSERT(signbit(__fsub_rd(1, 1)) && !signbit(__fsub_ru(1, 1)));
  HIPASSERT_EQ(__ddiv_ru(1, 3), nextafter(__ddiv_rd(1, 3), 1));
  HIPASSERT_EQ(__dsqrt_ru(2), nextafter(__dsqrt_rz(2), 2));
  HIPASSERT_EQ(__saturatef(NAN), 0);
}

void check_integers() {
  HIPASSERT(__hadd(INT_MAX, INT_MAX) == INT_MAX && __hadd(-1, -2) == -2 && __rhadd(-1, -2) == -1);
  HIPASSERT(__urhadd(UINT_MAX, UINT_MAX) == UINT_MAX && __sad(INT_MIN, INT_MAX, 0) == UINT_MAX);
  HIPASSERT(__bitextract_u32(0xABCD1234, 8, 12) == 0xD12 &&
            __bitextract_u32(0xABCD1234, 24, 20) == 0xAB);
  HIPASSERT(__bitinsert_u32(0xABCD1234, 0xFF5, 4, 4) == 0xABCD1254 &&
            __bitextract_u64(~0ULL, 3, 64) == 0);
  HIPASSERT(__fns32(0b101100, 3, 2) == 5 && __fns32(0b101100, 4, -2) == 2);
  HIPASSERT(__fns32(0b101100, 4, 0) == -1 && __fns64(1ULL << 63, 63, 0) == 63 &&
            __fns32(1, 1, 1) == -1);
}

int main() {
  check_special_functions();
  check_rounding();
  check_integers();
  passed();
}
