// SPDX-License-Identifier: MIT
// The trigonometric functions of float and double, and their inverses, stay within the stated
// number of ULP, even for arguments far from zero.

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
  T sin, cos, tan, sinpi, cospi, asin, acos, atan, atan2;
  T sincos[2], sincospi[2];
};

template <typename T>
__global__ void compute(Results<T>* results, const T* angles, const T* ratios) {
  const T angle = angles[threadIdx.x], ratio = ratios[threadIdx.x];
  Results<T>& r = results[threadIdx.x];
  r.sin = MATH(sin, angle);
  r.cos = MATH(cos, angle);
  r.tan = MATH(tan, angle);
  r.sinpi = MATH(sinpi, angle);
  r.cospi = MATH(cospi, angle);
  r.asin = MATH(asin, ratio);
  r.acos = MATH(acos, ratio);
  r.atan = MATH(atan, angle);
  r.atan2 = MATH(atan2, angle, ratio);
  if constexpr (std::is_same_v<T, float>) {
    sincosf(angle, &r.sincos[0], &r.sincos[1]);
    sincospif(angle, &r.sincospi[0], &r.sincospi[1]);
  } else {
    sincos(angle, &r.sincos[0], &r.sincos[1]);
    sincospi(angle, &r.sincospi[0], &r.sincospi[1]);
  }
}

// Whole half turns are taken out first, so that rounding pi does no harm.
long double exact_sinpi(long double x) {
  const long double whole = rintl(x);
  return sinl(kPi * (x - whole)) * (fmodl(whole, 2) == 0 ? 1 : -1);
}

template <typename T>
void check() {
  const std::vector<T> ratios = uniform<T>(-1, 1, 2);
  for (const double range : {1.0, 10.0, 1e6}) {
    const std::vector<T> angles = uniform<T>(-range, range);
    const auto results = evaluate(compute<T>, angles, ratios);
    for (size_t i = 0; i < kSamples; ++i) {
      const T angle = angles[i], ratio = ratios[i];
      const Results<T>& r = results[i];
      describe("%zu-byte angle %.17g, ratio %.17g", sizeof(T), angle, ratio);
      HIPASSERT_ULP(r.sin, sinl(angle), 2.5);
      HIPASSERT_ULP(r.cos, cosl(angle), 2.5);
      HIPASSERT_ULP(r.tan, tanl(angle), 4.5);
      HIPASSERT_ULP(r.sinpi, exact_sinpi(angle), 2.5);
      HIPASSERT_ULP(r.cospi, exact_sinpi(angle + 0.5L), 2.5);
      HIPASSERT_ULP(r.asin, asinl(ratio), 4);
      HIPASSERT_ULP(r.acos, acosl(ratio), 4);
      HIPASSERT_ULP(r.atan, atanl(angle), 2.5);
      HIPASSERT_ULP(r.atan2, atan2l(angle, ratio), 3.5);
      HIPASSERT_ULP(r.sincos[0], sinl(angle), 2.5);
      HIPASSERT_ULP(r.sincos[1], cosl(angle), 2.5);
      HIPASSERT_ULP(r.sincospi[0], exact_sinpi(angle), 2.5);
      HIPASSERT_ULP(r.sincospi[1], exact_sinpi(angle + 0.5L), 2.5);
    }
  }
}

int main(int argc, char** argv) {
  init(argc, argv);
  check<float>();
  check<double>();
  passed();
}
