// SPDX-License-Identifier: MIT
// Arithmetic and conversions in a named rounding mode, and reinterpretation of bits.
#pragma once

#include <hip/device/support.h>

namespace hip_cpu {
namespace device {

enum class Operation { add, sub, mul, div, sqrt, fma };

// Takes as many of the operands as the operation has.
HIP_CPU_DEVICE_EXPORT float compute(Rounding rounding, Operation operation, float a, float b,
                                    float c);
HIP_CPU_DEVICE_EXPORT double compute(Rounding rounding, Operation operation, double a, double b,
                                     double c);
// A long double holds every 64-bit integer exactly.
HIP_CPU_DEVICE_EXPORT float to_float(Rounding rounding, long double exact);
HIP_CPU_DEVICE_EXPORT double to_double(Rounding rounding, long double exact);

// Keeps the compiler from fusing a product with a sum, which would round once instead of twice.
template <typename T>
inline T unfused(T value) {
#if defined(__FP_FAST_FMA) || defined(__FMA__) || defined(__ARM_FEATURE_FMA)
  const volatile T stored = value;
  return stored;
#else
  return value;
#endif
}

// As on a GPU, a value out of range saturates and a NaN gives 0.
template <typename Integer>
inline Integer to_integer(Rounding rounding, double x) {
  constexpr Integer kLowest = Integer(-1) < 1 ? Integer(~0ULL << (8 * sizeof(Integer) - 1)) : 0;
  constexpr Integer kHighest = static_cast<Integer>(~kLowest);
  const double whole = rounding == Rounding::rn   ? __builtin_rint(x)
                       : rounding == Rounding::ru ? __builtin_ceil(x)
                       : rounding == Rounding::rd ? __builtin_floor(x)
                                                  : x;
  if (__builtin_isnan(whole)) return 0;
  if (whole <= static_cast<double>(kLowest)) return kLowest;
  return whole >= static_cast<double>(kHighest) ? kHighest : static_cast<Integer>(whole);
}

}  // namespace device
}  // namespace hip_cpu

// Rounding to nearest is what the processor does anyway, so `nearest` stays inline.
#define HIP_CPU_ROUNDED(mode, name, T, parameters, nearest, operation, ...)                    \
  inline T name##_##mode parameters {                                                          \
    return hip_cpu::device::Rounding::mode == hip_cpu::device::Rounding::rn                    \
               ? hip_cpu::device::unfused<T>(nearest)                                          \
               : hip_cpu::device::compute(hip_cpu::device::Rounding::mode,                     \
                                          hip_cpu::device::Operation::operation, __VA_ARGS__); \
  }

#define HIP_CPU_ARITHMETIC(mode, T, prefix, f)                                           \
  HIP_CPU_ROUNDED(mode, prefix##add, T, (T a, T b), a + b, add, a, b, T())               \
  HIP_CPU_ROUNDED(mode, prefix##sub, T, (T a, T b), a - b, sub, a, b, T())               \
  HIP_CPU_ROUNDED(mode, prefix##mul, T, (T a, T b), (a) * (b), mul, a, b, T())           \
  HIP_CPU_ROUNDED(mode, prefix##div, T, (T a, T b), a / b, div, a, b, T())               \
  HIP_CPU_ROUNDED(mode, prefix##rcp, T, (T a), 1 / a, div, T(1), a, T())                 \
  HIP_CPU_ROUNDED(mode, prefix##sqrt, T, (T a), __builtin_sqrt##f(a), sqrt, a, T(), T()) \
  HIP_CPU_ROUNDED(mode, __fma##f, T, (T a, T b, T c), __builtin_fma##f(a, b, c), fma, a, b, c)

HIP_CPU_EACH_ROUNDING(HIP_CPU_ARITHMETIC, float, __f, f)
HIP_CPU_EACH_ROUNDING(HIP_CPU_ARITHMETIC, double, __d, )

inline float __frsqrt_rn(float x) { return static_cast<float>(1 / __builtin_sqrt(x)); }

#define HIP_CPU_TO_REAL(mode, name, From, To)                                  \
  inline To __##name##2##To##_##mode(From x) {                                 \
    return hip_cpu::device::Rounding::mode == hip_cpu::device::Rounding::rn    \
               ? static_cast<To>(x)                                            \
               : hip_cpu::device::to_##To(hip_cpu::device::Rounding::mode, x); \
  }
#define HIP_CPU_CONVERSIONS(mode, name, Integer, Real)                               \
  HIP_CPU_TO_REAL(mode, name, Integer, Real)                                         \
  inline Integer __##Real##2##name##_##mode(Real x) {                                \
    return hip_cpu::device::to_integer<Integer>(hip_cpu::device::Rounding::mode, x); \
  }
#define HIP_CPU_INTEGER_CONVERSIONS(name, Integer)                 \
  HIP_CPU_EACH_ROUNDING(HIP_CPU_CONVERSIONS, name, Integer, float) \
  HIP_CPU_EACH_ROUNDING(HIP_CPU_CONVERSIONS, name, Integer, double)

HIP_CPU_INTEGER_CONVERSIONS(int, int)
HIP_CPU_INTEGER_CONVERSIONS(uint, unsigned)
HIP_CPU_INTEGER_CONVERSIONS(ll, long long)
HIP_CPU_INTEGER_CONVERSIONS(ull, unsigned long long)
HIP_CPU_EACH_ROUNDING(HIP_CPU_TO_REAL, double, double, float)

inline int __float_as_int(float x) { return hip_cpu::device::bit_cast<int>(x); }
inline unsigned __float_as_uint(float x) { return hip_cpu::device::bit_cast<unsigned>(x); }
inline float __int_as_float(int x) { return hip_cpu::device::bit_cast<float>(x); }
inline float __uint_as_float(unsigned x) { return hip_cpu::device::bit_cast<float>(x); }
inline long long __double_as_longlong(double x) { return hip_cpu::device::bit_cast<long long>(x); }
inline double __longlong_as_double(long long x) { return hip_cpu::device::bit_cast<double>(x); }
inline int __double2hiint(double x) { return static_cast<int>(__double_as_longlong(x) >> 32); }
inline int __double2loint(double x) { return static_cast<int>(__double_as_longlong(x)); }
inline double __hiloint2double(int high, int low) {
  return __longlong_as_double(high * (1LL << 32) + static_cast<unsigned>(low));
}

#undef HIP_CPU_INTEGER_CONVERSIONS
#undef HIP_CPU_CONVERSIONS
#undef HIP_CPU_TO_REAL
#undef HIP_CPU_ARITHMETIC
#undef HIP_CPU_ROUNDED
