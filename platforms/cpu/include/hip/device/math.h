// SPDX-License-Identifier: MIT
// HIP's maths functions beyond the C library, its fast intrinsics, and min and max.
#pragma once

#include <hip/device/c_math.h>
#include <hip/device/support.h>

namespace hip_cpu {
namespace device {

// Each works in extended precision, so its result is good for float and double alike.
HIP_CPU_DEVICE_EXPORT double sinpi(double x);
HIP_CPU_DEVICE_EXPORT double cospi(double x);
HIP_CPU_DEVICE_EXPORT double rcbrt(double x);
HIP_CPU_DEVICE_EXPORT double erfinv(double x);
HIP_CPU_DEVICE_EXPORT double erfcinv(double x);
HIP_CPU_DEVICE_EXPORT double erfcx(double x);
HIP_CPU_DEVICE_EXPORT double normcdf(double x);
HIP_CPU_DEVICE_EXPORT double normcdfinv(double x);
HIP_CPU_DEVICE_EXPORT double cyl_bessel_i0(double x);
HIP_CPU_DEVICE_EXPORT double cyl_bessel_i1(double x);

// A long double holds the square of any double. An infinite coordinate wins over a NaN.
template <typename T>
inline long double length(int dimensions, const T* coordinates) {
  long double sum = 0;
  for (int i = 0; i < dimensions; ++i) {
    const long double coordinate = coordinates[i];
    if (__builtin_isinf(coordinate)) return __builtin_infl();
    sum += coordinate * coordinate;
  }
  return __builtin_sqrtl(sum);
}
template <typename... Ts>
inline long double length_of(Ts... values) {
  const double coordinates[] = {values...};
  return length(sizeof...(Ts), coordinates);
}

// Of a number and a NaN, both give the number, as fmin and fmax do.
template <typename T>
constexpr T lesser(T a, T b) {
  return b < a || a != a ? b : a;  // NOLINT(misc-redundant-expression)
}
template <typename T>
constexpr T greater(T a, T b) {
  return a < b || a != a ? b : a;  // NOLINT(misc-redundant-expression)
}

// Takes a T, but as a worse match than any parameter of that type.
template <typename T>
struct Operand {
  constexpr Operand(T operand) : value(operand) {}
  T value;
};

template <typename First, typename Second>
using Common =
    decltype(device::decayed(true ? device::value_of<First>() : device::value_of<Second>()));

}  // namespace device
}  // namespace hip_cpu

// Operands of different types meet as they would in a sum, unless the call names a type: the pack
// turns such a call away from the first form. Where std::min and std::max are visible too, they win.
#define HIP_CPU_EXTREME(name, choose)                                               \
  template <int..., typename First, typename Second,                                \
            typename T = hip_cpu::device::Common<First, Second>>                    \
  constexpr T(name)(First a, Second b) {                                            \
    return hip_cpu::device::choose(static_cast<T>(a), static_cast<T>(b));           \
  }                                                                                 \
  template <typename T>                                                             \
  constexpr T(name)(hip_cpu::device::Operand<T> a, hip_cpu::device::Operand<T> b) { \
    return hip_cpu::device::choose(a.value, b.value);                               \
  }
HIP_CPU_EXTREME(min, lesser)
HIP_CPU_EXTREME(max, greater)

#define HIP_CPU_MIN_MAX(prefix, T)                                      \
  HIP_CPU_OVERRIDABLE T prefix##min(T a, T b) { return b < a ? b : a; } \
  HIP_CPU_OVERRIDABLE T prefix##max(T a, T b) { return a < b ? b : a; }
HIP_CPU_MIN_MAX(u, unsigned)
HIP_CPU_MIN_MAX(ll, long long)
HIP_CPU_MIN_MAX(ull, unsigned long long)

// name(float) means namef(float).
#define HIP_CPU_FLOAT_OVERLOAD(name)            \
  template <typename T>                         \
  hip_cpu::device::IfSame<T, float> name(T x) { \
    return name##f(x);                          \
  }

#define HIP_CPU_MATH_FUNCTION(name)                                              \
  HIP_CPU_OVERRIDABLE double name(double x) { return hip_cpu::device::name(x); } \
  HIP_CPU_OVERRIDABLE float name##f(float x) {                                   \
    return static_cast<float>(hip_cpu::device::name(x));                         \
  }                                                                              \
  HIP_CPU_FLOAT_OVERLOAD(name)

HIP_CPU_MATH_FUNCTION(sinpi)
HIP_CPU_MATH_FUNCTION(cospi)
HIP_CPU_MATH_FUNCTION(rcbrt)
HIP_CPU_MATH_FUNCTION(erfinv)
HIP_CPU_MATH_FUNCTION(erfcinv)
HIP_CPU_MATH_FUNCTION(erfcx)
HIP_CPU_MATH_FUNCTION(normcdf)
HIP_CPU_MATH_FUNCTION(normcdfinv)
HIP_CPU_MATH_FUNCTION(cyl_bessel_i0)
HIP_CPU_MATH_FUNCTION(cyl_bessel_i1)

// The functions of several arguments, for T and with the suffix that T gives their names.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define HIP_CPU_MATH_FUNCTIONS(T, f)                                                            \
  HIP_CPU_OVERRIDABLE T rsqrt##f(T x) { return 1 / __builtin_sqrt##f(x); }                      \
  HIP_CPU_OVERRIDABLE T powi##f(T x, int n) { return static_cast<T>(__builtin_pow(x, n)); }     \
  HIP_CPU_OVERRIDABLE T fdivide##f(T x, T y) { return x / y; }                                  \
  HIP_CPU_OVERRIDABLE void sincospi##f(T x, T* sine, T* cosine) {                               \
    *sine = sinpi##f(x);                                                                        \
    *cosine = cospi##f(x);                                                                      \
  }                                                                                             \
  HIP_CPU_OVERRIDABLE T rhypot##f(T x, T y) { return T(1 / hip_cpu::device::length_of(x, y)); } \
  HIP_CPU_OVERRIDABLE T norm3d##f(T x, T y, T z) {                                              \
    return T(hip_cpu::device::length_of(x, y, z));                                              \
  }                                                                                             \
  HIP_CPU_OVERRIDABLE T rnorm3d##f(T x, T y, T z) {                                             \
    return T(1 / hip_cpu::device::length_of(x, y, z));                                          \
  }                                                                                             \
  HIP_CPU_OVERRIDABLE T norm4d##f(T x, T y, T z, T w) {                                         \
    return T(hip_cpu::device::length_of(x, y, z, w));                                           \
  }                                                                                             \
  HIP_CPU_OVERRIDABLE T rnorm4d##f(T x, T y, T z, T w) {                                        \
    return T(1 / hip_cpu::device::length_of(x, y, z, w));                                       \
  }                                                                                             \
  HIP_CPU_OVERRIDABLE T norm##f(int dimensions, const T* coordinates) {                         \
    return T(hip_cpu::device::length(dimensions, coordinates));                                 \
  }                                                                                             \
  HIP_CPU_OVERRIDABLE T rnorm##f(int dimensions, const T* coordinates) {                        \
    return T(1 / hip_cpu::device::length(dimensions, coordinates));                             \
  }
// NOLINTEND(bugprone-macro-parentheses)

HIP_CPU_MATH_FUNCTIONS(double, )
HIP_CPU_MATH_FUNCTIONS(float, f)

HIP_CPU_FLOAT_OVERLOAD(rsqrt)
HIP_CPU_FLOAT_OVERLOAD(exp10)
HIP_CPU_OVERRIDABLE void sincos(float x, float* sine, float* cosine) { sincosf(x, sine, cosine); }
HIP_CPU_OVERRIDABLE void sincospi(float x, float* sine, float* cosine) {
  sincospif(x, sine, cosine);
}

// The fast intrinsics are as accurate here as the functions that they approximate. glibc declares
// these names, with noexcept, but defines none.
inline float __cosf(float x) noexcept { return cosf(x); }
inline float __sinf(float x) noexcept { return sinf(x); }
inline float __tanf(float x) noexcept { return tanf(x); }
inline float __expf(float x) noexcept { return expf(x); }
inline float __exp10f(float x) noexcept { return exp10f(x); }
inline float __logf(float x) noexcept { return logf(x); }
inline float __log2f(float x) noexcept { return log2f(x); }
inline float __log10f(float x) noexcept { return log10f(x); }
inline float __powf(float x, float y) noexcept { return powf(x, y); }
inline void __sincosf(float x, float* sine, float* cosine) noexcept { sincosf(x, sine, cosine); }
inline float __fdividef(float x, float y) { return x / y; }
inline float __saturatef(float x) { return x >= 1 ? 1 : x > 0 ? x : 0; }

#undef HIP_CPU_MATH_FUNCTIONS
#undef HIP_CPU_MATH_FUNCTION
#undef HIP_CPU_FLOAT_OVERLOAD
#undef HIP_CPU_MIN_MAX
#undef HIP_CPU_EXTREME
