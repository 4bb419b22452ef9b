// SPDX-License-Identifier: MIT
// Arithmetic in a directed rounding mode, done by the processor.
#include <hip/device/c_math.h>
#include <hip/device/rounding.h>

#include <cfenv>

namespace hip_cpu::device {
namespace {

// The operands and the result pass through volatile variables: compilers assume that the rounding
// mode never changes, and would otherwise move the arithmetic across the change.
template <typename Calculation>
auto in_mode(Rounding rounding, const Calculation& calculation) {
  constexpr int kModes[] = {FE_TONEAREST, FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD};
  const int before = std::fegetround();
  std::fesetround(kModes[static_cast<int>(rounding)]);
  const volatile auto result = calculation();
  std::fesetround(before);
  return result;
}

template <typename T>
T rounded(Rounding rounding, Operation operation, volatile T a, volatile T b, volatile T c) {
  return in_mode(rounding, [&]() -> T {
    switch (operation) {
      case Operation::add:
        return a + b;
      case Operation::sub:
        return a - b;
      case Operation::mul:
        return a * b;
      case Operation::div:
        return a / b;
      case Operation::sqrt:
        return std::sqrt(a);
      case Operation::fma:
        break;
    }
    return std::fma(a, b, c);
  });
}

template <typename T>
T narrowed(Rounding rounding, volatile long double exact) {
  return in_mode(rounding, [&] { return static_cast<T>(exact); });
}

}  // namespace

float compute(Rounding rounding, Operation operation, float a, float b, float c) {
  return rounded(rounding, operation, a, b, c);
}

double compute(Rounding rounding, Operation operation, double a, double b, double c) {
  return rounded(rounding, operation, a, b, c);
}

float to_float(Rounding rounding, long double exact) { return narrowed<float>(rounding, exact); }
double to_double(Rounding rounding, long double exact) { return narrowed<double>(rounding, exact); }

}  // namespace hip_cpu::device
