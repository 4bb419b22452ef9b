// SPDX-License-Identifier: MIT
// Device maths gives the zeros, infinities and NaNs that C and HIP define at the edges of each
// function's domain.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "math_check.h"
#include "test_common.h"

using namespace hiplit;

// Each result, and the expression that gives it. The operands are known only at run time.
#define CASES(CASE)                            \
  CASE(NAN, MATH(sqrt, -one))                  \
  CASE(-0.0, MATH(sqrt, -zero))                \
  CASE(INFINITY, MATH(rsqrt, zero))            \
  CASE(0.0, MATH(rsqrt, inf))                  \
  CASE(-INFINITY, MATH(cbrt, -inf))            \
  CASE(-INFINITY, MATH(rcbrt, -zero))          \
  CASE(0.0, MATH(exp, -inf))                   \
  CASE(INFINITY, MATH(exp, 1000 * one))        \
  CASE(-1.0, MATH(expm1, -inf))                \
  CASE(-INFINITY, MATH(log, zero))             \
  CASE(NAN, MATH(log, -one))                   \
  CASE(0.0, MATH(log, one))                    \
  CASE(-INFINITY, MATH(log1p, -one))           \
  CASE(1.0, MATH(pow, nan, zero))              \
  CASE(1.0, MATH(pow, one, nan))               \
  CASE(-INFINITY, MATH(pow, -zero, -one))      \
  CASE(NAN, MATH(pow, -one, one / 2))          \
  CASE(NAN, MATH(sin, inf))                    \
  CASE(-0.0, MATH(sin, -zero))                 \
  CASE(-1.0, MATH(cospi, one))                 \
  CASE(NAN, MATH(sinpi, inf))                  \
  CASE(NAN, MATH(asin, 2 * one))               \
  CASE(-0.0, MATH(atan2, -zero, one))          \
  CASE(-1.0, MATH(tanh, -inf))                 \
  CASE(INFINITY, MATH(atanh, one))             \
  CASE(INFINITY, MATH(hypot, inf, nan))        \
  CASE(0.0, MATH(rhypot, inf, one))            \
  CASE(INFINITY, MATH(norm3d, one, -inf, one)) \
  CASE(-1.0, MATH(erf, -inf))                  \
  CASE(0.0, MATH(erfc, inf))                   \
  CASE(0.0, MATH(erfcx, inf))                  \
  CASE(-INFINITY, MATH(erfinv, -one))          \
  CASE(NAN, MATH(erfinv, 2 * one))             \
  CASE(INFINITY, MATH(erfcinv, zero))          \
  CASE(-INFINITY, MATH(erfcinv, 2 * one))      \
  CASE(0.0, MATH(normcdf, -inf))               \
  CASE(INFINITY, MATH(normcdfinv, one))        \
  CASE(NAN, MATH(normcdfinv, -one))            \
  CASE(-INFINITY, MATH(tgamma, -zero))         \
  CASE(INFINITY, MATH(lgamma, zero))           \
  CASE(1.0, MATH(fmin, nan, one))              \
  CASE(1.0, MATH(fmax, one, nan))              \
  CASE(NAN, MATH(fmod, one, zero))             \
  CASE(-0.0, MATH(ceil, -one / 2))             \
  CASE(1.0, min(nan, one))                     \
  CASE(-1.0, max(nan, -one))                   \
  CASE(1.0, isnan(nan) && !isnan(inf))         \
  CASE(1.0, isinf(-inf) && !isfinite(nan))     \
  CASE(1.0, signbit(-zero) && !signbit(zero))

template <typename T>
__global__ void compute(T* results, T zero, T one, T inf, T nan) {
#define COMPUTE(expected, ...) *results++ = (__VA_ARGS__);
  CASES(COMPUTE)
}

struct Case {
  const char* expression;
  double expected;
};
#define DESCRIBE(expected, ...) {#__VA_ARGS__, expected},
constexpr Case kCases[] = {CASES(DESCRIBE)};

template <typename T>
void check() {
  const Buffer<T> d_results(Memory::device, std::size(kCases));
  compute<T><<<1, 1>>>(d_results.data(), 0, 1, INFINITY, NAN);
  HIPCHECK(hipGetLastError());
  const std::vector<T> results = d_results.read();
  for (size_t i = 0; i < results.size(); ++i) {
    describe("%s of %zu-byte numbers", kCases[i].expression, sizeof(T));
    HIPASSERT_SAME(results[i], kCases[i].expected);
  }
}

int main(int argc, char** argv) {
  init(argc, argv);
  check<float>();
  check<double>();
  passed();
}
