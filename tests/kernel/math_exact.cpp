// SPDX-License-Identifier: MIT
// The functions that round, split, compare or scale a number are exact, and fma rounds only once.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "math_check.h"
#include "test_common.h"

using namespace hiplit;

template <typename T>
struct Results {
  T floor, ceil, trunc, round, rint, nearbyint, fabs, copysign, fmin, fmax, fmod, remainder, logb,
      ldexp, scalbn, fdim, fma, nextafter, llround, llrint, ilogb;
};

template <typename T>
__global__ void compute(Results<T>* results, const T* xs, const T* ys, const T* ties) {
  const T x = xs[threadIdx.x], y = ys[threadIdx.x], tie = ties[threadIdx.x];
  Results<T>& r = results[threadIdx.x];
  r.floor = MATH(floor, x);
  r.ceil = MATH(ceil, x);
  r.trunc = MATH(trunc, x);
  r.round = MATH(round, tie);
  r.rint = MATH(rint, tie);
  r.nearbyint = MATH(nearbyint, tie);
  r.fabs = MATH(fabs, x);
  r.copysign = MATH(copysign, x, y);
  r.fmin = MATH(fmin, x, y);
  r.fmax = MATH(fmax, x, y);
  r.fmod = MATH(fmod, x, y);
  r.remainder = MATH(remainder, x, y);
  r.logb = MATH(logb, x);
  r.ldexp = MATH(ldexp, x, -7);
  r.scalbn = MATH(scalbn, x, 9);
  r.fdim = MATH(fdim, x, y);
  r.fma = MATH(fma, x, y, -(x * y));
  r.nextafter = MATH(nextafter, x, 2 * x);
  r.llround = MATH(llround, tie);
  r.llrint = MATH(llrint, tie);
  r.ilogb = MATH(ilogb, x);
}

template <typename T>
void check() {
  const std::vector<T> xs = uniform<T>(-1000, 1000);
  const std::vector<T> ys = uniform<T>(-50, 50, 2);
  const std::vector<T> ties = generate(kSamples, [](size_t i) { return T(i) / 4 - 32; });
  const auto results = evaluate(compute<T>, xs, ys, ties);
  for (size_t i = 0; i < kSamples; ++i) {
    const long double x = xs[i], y = ys[i], tie = ties[i];
    const Results<T>& r = results[i];
    describe("%zu-byte x %.17Lg, y %.17Lg, tie %.17Lg", sizeof(T), x, y, tie);
    HIPASSERT_ULP(r.floor, floorl(x), 0);
    HIPASSERT_ULP(r.ceil, ceill(x), 0);
    HIPASSERT_ULP(r.trunc, truncl(x), 0);
    HIPASSERT_ULP(r.round, roundl(tie), 0);
    HIPASSERT_ULP(r.rint, rintl(tie), 0);
    HIPASSERT_ULP(r.nearbyint, nearbyintl(tie), 0);
    HIPASSERT_ULP(r.fabs, fabsl(x), 0);
    HIPASSERT_ULP(r.copysign, copysignl(x, y), 0);
    HIPASSERT_ULP(r.fmin, fminl(x, y), 0);
    HIPASSERT_ULP(r.fmax, fmaxl(x, y), 0);
    HIPASSERT_ULP(r.fmod, fmodl(x, y), 0);
    HIPASSERT_ULP(r.remainder, remainderl(x, y), 0);
    HIPASSERT_ULP(r.logb, logbl(x), 0);
    HIPASSERT_ULP(r.ldexp, ldexpl(x, -7), 0);
    HIPASSERT_ULP(r.scalbn, scalbnl(x, 9), 0);
    HIPASSERT_ULP(r.fdim, fdiml(x, y), 0.501);
    HIPASSERT_ULP(r.fma, fmal(x, y, -(xs[i] * ys[i])), 0);
    HIPASSERT_ULP(r.nextafter, x + copysignl(kFormatOf<T>.ulp(x), x), 0);
    HIPASSERT_ULP(r.llround, roundl(tie), 0);
    HIPASSERT_ULP(r.llrint, rintl(tie), 0);
    HIPASSERT_ULP(r.ilogb, logbl(x), 0);
  }
}

int main(int argc, char** argv) {
  init(argc, argv);
  check<float>();
  check<double>();
  passed();
}
