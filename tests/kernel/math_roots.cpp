// SPDX-License-Identifier: MIT
// Roots, lengths of vectors and their reciprocals stay within the stated number of ULP.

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
  T sqrt, rsqrt, cbrt, rcbrt, hypot, rhypot, norm3d, rnorm3d, norm4d, rnorm4d, norm, rnorm;
};

template <typename T>
__global__ void compute(Results<T>* results, const T* xs, const T* ys, const T* zs, const T* ws) {
  const T x = xs[threadIdx.x], y = ys[threadIdx.x], z = zs[threadIdx.x], w = ws[threadIdx.x];
  const float floats[] = {float(x), float(y), float(z)};
  const double doubles[] = {x, y, z};
  Results<T>& r = results[threadIdx.x];
  r.sqrt = MATH(sqrt, x);
  r.rsqrt = MATH(rsqrt, x);
  r.cbrt = MATH(cbrt, y);
  r.rcbrt = MATH(rcbrt, y);
  r.hypot = MATH(hypot, x, y);
  r.rhypot = MATH(rhypot, x, y);
  r.norm3d = MATH(norm3d, x, y, z);
  r.rnorm3d = MATH(rnorm3d, x, y, z);
  r.norm4d = MATH(norm4d, x, y, z, w);
  r.rnorm4d = MATH(rnorm4d, x, y, z, w);
  r.norm = sizeof(T) == 4 ? normf(3, floats) : norm(3, doubles);
  r.rnorm = sizeof(T) == 4 ? rnormf(3, floats) : rnorm(3, doubles);
}

template <typename T>
void check() {
  const std::vector<T> xs = logarithmic<T>(-4, 8);
  const std::vector<T> ys = uniform<T>(-100, 100, 2);
  const std::vector<T> zs = uniform<T>(-100, 100, 3);
  const std::vector<T> ws = uniform<T>(-100, 100, 4);
  const auto results = evaluate(compute<T>, xs, ys, zs, ws);
  for (size_t i = 0; i < kSamples; ++i) {
    const long double x = xs[i], y = ys[i], z = zs[i], w = ws[i];
    const Results<T>& r = results[i];
    describe("%zu-byte x %.17Lg, y %.17Lg, z %.17Lg, w %.17Lg", sizeof(T), x, y, z, w);
    HIPASSERT_ULP(r.sqrt, sqrtl(x), 1);
    HIPASSERT_ULP(r.rsqrt, 1 / sqrtl(x), 2.5);
    HIPASSERT_ULP(r.cbrt, cbrtl(y), 2);
    HIPASSERT_ULP(r.rcbrt, 1 / cbrtl(y), 2);
    HIPASSERT_ULP(r.hypot, hypotl(x, y), 3.5);
    HIPASSERT_ULP(r.rhypot, 1 / hypotl(x, y), 2.5);
    HIPASSERT_ULP(r.norm3d, sqrtl(x * x + y * y + z * z), 3.5);
    HIPASSERT_ULP(r.rnorm3d, 1 / sqrtl(x * x + y * y + z * z), 2.5);
    HIPASSERT_ULP(r.norm4d, sqrtl(x * x + y * y + z * z + w * w), 3.5);
    HIPASSERT_ULP(r.rnorm4d, 1 / sqrtl(x * x + y * y + z * z + w * w), 2.5);
    HIPASSERT_ULP(r.norm, sqrtl(x * x + y * y + z * z), 4);
    HIPASSERT_ULP(r.rnorm, 1 / sqrtl(x * x + y * y + z * z), 4);
  }
}

int main(int argc, char** argv) {
  init(argc, argv);
  check<float>();
  check<double>();
  passed();
}
