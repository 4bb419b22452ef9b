// SPDX-License-Identifier: MIT
// Exponentials, logarithms, powers and the hyperbolic functions of float and double stay within the
// stated number of ULP.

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
  T exp, exp2, exp10, expm1, log, log2, log10, log1p, pow, sinh, cosh, tanh, asinh, acosh, atanh;
};

template <typename T>
__global__ void compute(Results<T>* results, const T* powers, const T* positives,
                        const T* fractions) {
  const T power = powers[threadIdx.x], positive = positives[threadIdx.x],
          fraction = fractions[threadIdx.x];
  Results<T>& r = results[threadIdx.x];
  r.exp = MATH(exp, power);
  r.exp2 = MATH(exp2, power);
  r.exp10 = MATH(exp10, power);
  r.expm1 = MATH(expm1, fraction);
  r.log = MATH(log, positive);
  r.log2 = MATH(log2, positive);
  r.log10 = MATH(log10, positive);
  r.log1p = MATH(log1p, fraction);
  r.pow = MATH(pow, positive, fraction);
  r.sinh = MATH(sinh, power);
  r.cosh = MATH(cosh, power);
  r.tanh = MATH(tanh, fraction);
  r.asinh = MATH(asinh, power);
  r.acosh = MATH(acosh, MATH(fmax, positive, T{1}));
  r.atanh = MATH(atanh, fraction);
}

template <typename T>
void check() {
  const std::vector<T> powers = uniform<T>(-30, 30);
  const std::vector<T> positives = logarithmic<T>(-100, 100, 2);
  const std::vector<T> fractions = uniform<T>(-1, 1, 3);
  const auto results = evaluate(compute<T>, powers, positives, fractions);
  for (size_t i = 0; i < kSamples; ++i) {
    const long double power = powers[i], positive = positives[i], fraction = fractions[i];
    const Results<T>& r = results[i];
    describe("%zu-byte power %.17Lg, positive %.17Lg, fraction %.17Lg", sizeof(T), power, positive,
             fraction);
    HIPASSERT_ULP(r.exp, expl(power), 2.5);
    HIPASSERT_ULP(r.exp2, exp2l(power), 2.5);
    HIPASSERT_ULP(r.exp10, exp10l(power), 3);
    HIPASSERT_ULP(r.expm1, expm1l(fraction), 2);
    HIPASSERT_ULP(r.log, logl(positive), 3);
    HIPASSERT_ULP(r.log2, log2l(positive), 3);
    HIPASSERT_ULP(r.log10, log10l(positive), 3);
    HIPASSERT_ULP(r.log1p, log1pl(fraction), 2);
    HIPASSERT_ULP(r.pow, powl(positive, fraction), 4.5);
    HIPASSERT_ULP(r.sinh, sinhl(power), 3.5);
    HIPASSERT_ULP(r.cosh, coshl(power), 2.5);
    HIPASSERT_ULP(r.tanh, tanhl(fraction), 2.5);
    HIPASSERT_ULP(r.asinh, asinhl(power), 3.5);
    HIPASSERT_ULP(r.acosh, acoshl(fmaxl(positive, 1)), 4.5);
    HIPASSERT_ULP(r.atanh, atanhl(fraction), 3.5);
  }
}

int main(int argc, char** argv) {
  init(argc, argv);
  check<float>();
  check<double>();
  passed();
}
