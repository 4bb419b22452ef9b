// SPDX-License-Identifier: MIT
// The error function and its relatives, the normal distribution, gamma and the modified Bessel
// functions stay within the stated number of ULP.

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
  T erf, erfc, erfcx, erfinv, erfcinv, normcdf, normcdfinv, tgamma, lgamma, cyl_bessel_i0,
      cyl_bessel_i1;
};

template <typename T>
__global__ void compute(Results<T>* results, const T* xs, const T* fractions, const T* tails,
                        const T* larges) {
  const T x = xs[threadIdx.x], fraction = fractions[threadIdx.x], tail = tails[threadIdx.x],
          large = larges[threadIdx.x];
  Results<T>& r = results[threadIdx.x];
  r.erf = MATH(erf, x);
  r.erfc = MATH(erfc, x);
  r.erfcx = MATH(erfcx, large);
  r.erfinv = MATH(erfinv, fraction);
  r.erfcinv = MATH(erfcinv, tail);
  r.normcdf = MATH(normcdf, x);
  r.normcdfinv = MATH(normcdfinv, tail);
  r.tgamma = MATH(tgamma, large);
  r.lgamma = MATH(lgamma, large);
  r.cyl_bessel_i0 = MATH(cyl_bessel_i0, x);
  r.cyl_bessel_i1 = MATH(cyl_bessel_i1, x);
}

long double erf_slope(long double x) { return 2 / sqrtl(kPi) * expl(-x * x); }

// One step of Newton's method takes a good estimate to the root, and a bad one far from itself.
long double exact_erfinv(long double y, long double estimate) {
  return estimate - (erfl(estimate) - y) / erf_slope(estimate);
}
long double exact_erfcinv(long double y, long double estimate) {
  return estimate + (erfcl(estimate) - y) / erf_slope(estimate);
}

// Bessel's integral. The midpoint rule converges very fast on a periodic function.
long double exact_bessel(int order, long double x) {
  constexpr int kSteps = 32;
  long double sum = 0;
  for (int step = 0; step < kSteps; ++step) {
    const long double cosine = cosl(kPi * (step + 0.5L) / kSteps);
    sum += order == 0 ? coshl(x * cosine) : sinhl(x * cosine) * cosine;
  }
  return sum / kSteps;
}

template <typename T>
void check() {
  const std::vector<T> xs = uniform<T>(-8, 8);
  const std::vector<T> fractions = uniform<T>(-1, 1, 2);
  const std::vector<T> tails = logarithmic<T>(-60, 0, 3);
  const std::vector<T> larges = uniform<T>(3, 30, 4);
  const auto results = evaluate(compute<T>, xs, fractions, tails, larges);
  for (size_t i = 0; i < kSamples; ++i) {
    const long double x = xs[i], fraction = fractions[i], tail = tails[i], large = larges[i];
    const Results<T>& r = results[i];
    describe("%zu-byte x %.17Lg, fraction %.17Lg, tail %.17Lg, large %.17Lg", sizeof(T), x,
             fraction, tail, large);
    HIPASSERT_ULP(r.erf, erfl(x), 4);
    HIPASSERT_ULP(r.erfc, erfcl(x), 6);
    HIPASSERT_ULP(r.erfcx, expl(large * large) * erfcl(large), 6);
    HIPASSERT_ULP(r.erfinv, exact_erfinv(fraction, r.erfinv), 6);
    HIPASSERT_ULP(r.erfcinv, exact_erfcinv(tail, r.erfcinv), 8);
    HIPASSERT_ULP(r.normcdf, erfcl(-x / sqrtl(2)) / 2, 8);
    HIPASSERT_ULP(r.normcdfinv, -sqrtl(2) * exact_erfcinv(2 * tail, -r.normcdfinv / sqrtl(2)), 10);
    HIPASSERT_ULP(r.tgamma, tgammal(large), 16);
    HIPASSERT_ULP(r.lgamma, lgammal(large), 8);
    HIPASSERT_ULP(r.cyl_bessel_i0, exact_bessel(0, x), 8);
    HIPASSERT_ULP(r.cyl_bessel_i1, exact_bessel(1, x), 8);
  }
}

int main(int argc, char** argv) {
  init(argc, argv);
  check<float>();
  check<double>();
  passed();
}
