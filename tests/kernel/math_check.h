// SPDX-License-Identifier: MIT
// Inputs and accuracy checks for the tests of device maths.
#pragma once

#include <hip/hip_runtime.h>

#include "buffers.h"
#include "test_common.h"

// Calls namef if T is float, and name if it is double.
#define MATH(name, ...) (sizeof(T) == sizeof(float) ? name##f(__VA_ARGS__) : name(__VA_ARGS__))

// The result may be at most `ulps` units in the last place from the exact value.
#define HIPASSERT_ULP(actual, exact, ulps) \
  ::hiplit::check_ulps((actual), (exact), (ulps), HIPLIT_SITE(#actual))
// The two are the same number, with the same sign if they are zero, or are both NaN.
#define HIPASSERT_SAME(actual, expected) \
  ::hiplit::check_same((actual), (expected), HIPLIT_SITE(#actual))

namespace hiplit {

constexpr long double kPi = 3.14159265358979323846264338327950288L;

// A binary floating-point format.
struct Format {
  int digits;
  int min_exponent;  // of the smallest normal number

  // The distance between neighbouring numbers around x.
  long double ulp(long double x) const {
    const int exponent = x == 0 ? min_exponent : ilogbl(x);
    return ldexpl(1, (exponent > min_exponent ? exponent : min_exponent) - digits + 1);
  }
  // `to_whole` is rintl, truncl, ceill or floorl. Overflow is left to the caller.
  long double round(long double x, long double (*to_whole)(long double) = rintl) const {
    return to_whole(x / ulp(x)) * ulp(x);
  }
};

constexpr Format kHalf{11, -14}, kBfloat16{8, -126}, kFloat{24, -126}, kDouble{53, -1022};

template <typename T>
constexpr Format kFormatOf = sizeof(T) == sizeof(float) ? kFloat : kDouble;

// A result in each rounding mode, named as the suffixes of the intrinsics.
template <typename T>
struct Rounded {
  T rn, rz, ru, rd;
};
#define IN_EACH_MODE(name, ...) \
  { name##_rn(__VA_ARGS__), name##_rz(__VA_ARGS__), name##_ru(__VA_ARGS__), name##_rd(__VA_ARGS__) }

// Each result is the exact value rounded its own way: to `format`, or else to a whole number.
#define HIPASSERT_ROUNDED(results, ...) \
  ::hiplit::check_rounded(HIPLIT_SITE(#results), (results), __VA_ARGS__)

template <typename T>
void check_rounded(const detail::Site& site, const Rounded<T>& results, long double exact,
                   const Format* format = nullptr) {
  const auto check = [&](const char* mode, long double actual,
                         long double (*to_whole)(long double)) {
    const long double expected =
        format != nullptr ? format->round(exact, to_whole) : to_whole(exact);
    if (actual == expected) return;
    hiplit_fail(site.file, site.line, "%s.%s of %.21Lg\n  expected: %.21Lg\n  actual:   %.21Lg",
                site.expression, mode, exact, expected, actual);
  };
  check("rn", results.rn, rintl);
  check("rz", results.rz, truncl);
  check("ru", results.ru, ceill);
  check("rd", results.rd, floorl);
}

template <typename T>
void check_ulps(T actual, long double exact, double ulps, const detail::Site& site) {
  const long double error = fabsl(actual - exact) / kFormatOf<T>.ulp(exact);
  if (error <= ulps) return;
  hiplit_fail(site.file, site.line,
              "%s\n  expected: %.20Lg within %g ULP\n  actual:   %.17g, %.3Lg ULP away",
              site.expression, exact, ulps, actual, error);
}

inline void check_same(double actual, double expected, const detail::Site& site) {
  if (std::isnan(expected) ? std::isnan(actual)
                           : actual == expected && std::signbit(actual) == std::signbit(expected))
    return;
  detail::mismatch(site, detail::Value(expected).text().characters,
                   detail::Value(actual).text().characters);
}

constexpr size_t kSamples = 256;

// Numbers between `low` and `high` that use every bit of a T.
template <typename T>
std::vector<T> uniform(double low, double high, unsigned seed = 1) {
  const std::vector<uint64_t> bits = pattern<uint64_t>(kSamples, seed);
  return generate(kSamples, [&](size_t i) {
    return static_cast<T>(low + (high - low) * ldexpl(bits[i], -64));
  });
}

// Positive numbers whose binary exponents are spread between `low` and `high`.
template <typename T>
std::vector<T> logarithmic(double low, double high, unsigned seed = 1) {
  const std::vector<double> exponents = uniform<double>(low, high, seed);
  return generate(kSamples, [&](size_t i) { return static_cast<T>(exp2(exponents[i])); });
}

// Runs a kernel with one thread for each input, and returns what the threads wrote.
template <typename Result, typename... Inputs>
std::vector<Result> evaluate(void (*kernel)(Result*, const Inputs*...),
                             const std::vector<Inputs>&... inputs) {
  const Buffer<Result> d_results(Memory::device, kSamples);
  [&](const Buffer<Inputs>&... d_inputs) {
    kernel<<<1, kSamples>>>(d_results.data(), d_inputs.data()...);
    HIPCHECK(hipGetLastError());
    HIPCHECK(hipDeviceSynchronize());
  }(Buffer<Inputs>(Memory::device, inputs)...);
  return d_results.read();
}

}  // namespace hiplit
