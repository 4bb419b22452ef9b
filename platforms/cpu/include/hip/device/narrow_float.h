// SPDX-License-Identifier: MIT
// The two 16-bit floating-point formats, in software. Arithmetic is done in double, which is wide
// enough that rounding its result again gives the correctly rounded one.
#pragma once

#include <hip/device/rounding.h>
#include <hip/device/support.h>
#include <stdint.h>

namespace hip_cpu {
namespace device {

// A sign bit, an exponent and `Fraction` bits of fraction.
template <int Fraction>
struct NarrowFormat {
  static constexpr int kBias = (1 << (14 - Fraction)) - 1;
  static constexpr unsigned kSign = 0x8000;
  static constexpr unsigned kInfinity = 0x7FFF >> Fraction << Fraction;
  static constexpr unsigned kNan = 0x7FFF;

  static float decode(unsigned bits) {
    const uint32_t aligned = (bits & ~kSign) << (23 - Fraction);
    // The product corrects the exponent's bias, and normalises a subnormal.
    const float rebias = bit_cast<float>(uint32_t{254 - kBias} << 23);
    const uint32_t magnitude = (bits & kInfinity) == kInfinity
                                   ? aligned | 0x7F800000
                                   : bit_cast<uint32_t>(bit_cast<float>(aligned) * rebias);
    return bit_cast<float>(magnitude | (bits & kSign) << 16);
  }

  static uint16_t encode(double x, Rounding rounding = Rounding::rn) {
    const unsigned sign = __builtin_signbit(x) ? kSign : 0;
    if (__builtin_isnan(x)) return kNan;
    if (__builtin_isinf(x)) return static_cast<uint16_t>(sign | kInfinity);
    const bool away = rounding == (sign != 0 ? Rounding::rd : Rounding::ru);
    const uint64_t bits = bit_cast<uint64_t>(__builtin_fabs(x));
    const int exponent = static_cast<int>(bits >> 52) - 1023 + kBias;

    // Below the normal range, more bits fall off the end; from 54 on, all do.
    const int subnormal_shift = exponent < 1 ? 1 - exponent : 0;
    const int dropped = subnormal_shift < Fraction + 2 ? 52 - Fraction + subnormal_shift : 54;
    const uint64_t unit = uint64_t{1} << dropped;
    uint64_t significand = bits == 0 ? 0 : (bits & ((1ULL << 52) - 1)) | 1ULL << 52;
    if (rounding == Rounding::rn) significand += unit / 2 - 1 + (significand >> dropped & 1);
    if (away) significand += unit - 1;

    // The leading bit, and any carry, add to the exponent.
    const uint64_t magnitude = (static_cast<uint64_t>(exponent + subnormal_shift - 1) << Fraction) +
                               (significand >> dropped);
    const unsigned limit = rounding == Rounding::rn || away ? kInfinity : kInfinity - 1;
    return static_cast<uint16_t>(sign | (magnitude < limit ? magnitude : limit));
  }
};

using Binary16 = NarrowFormat<10>;
using Bfloat16 = NarrowFormat<7>;

// a + b rounded to odd: a later rounding to fewer bits comes out as it would from the exact sum.
inline double sticky_sum(double a, double b) {
  const double sum = a + b;
  const double b_part = sum - a;
  const double error = (a - (sum - b_part)) + (b - b_part);
  const uint64_t bits = bit_cast<uint64_t>(sum);
  if (!__builtin_isfinite(sum) || error == 0) return sum;
  return bit_cast<double>(((error < 0) == (sum < 0) ? bits : bits - 1) | 1);
}

// Any number as a double that rounds to 16 bits as the number itself would.
template <typename T>
inline double widen(T x) {
  return static_cast<double>(x);
}
template <typename T>
inline double widen_long(T x) {
  const T low = x & 0xFFFF;
  return sticky_sum(static_cast<double>(x - low), static_cast<double>(low));
}
inline double widen(long x) { return widen_long(x); }
inline double widen(long long x) { return widen_long(x); }
inline double widen(unsigned long x) { return widen_long(x); }
inline double widen(unsigned long long x) { return widen_long(x); }

// Arithmetic types and unscoped enumerations.
template <typename T>
using IfNumber = EnableIf<!__is_class(T) && !__is_union(T), IfConvertible<T, double>>;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are operators.

// Gives T the operators of a number. T converts from a double and to a float.
template <typename T>
struct NarrowOperators {
#define HIP_CPU_NARROW_OPERATOR(op, assign)                                   \
  friend T operator op(const T& a, const T& b) {                              \
    return T(double{static_cast<float>(a)} op double{static_cast<float>(b)}); \
  }                                                                           \
  friend T& operator assign(T& a, const T& b) { return a = a op b; }
  HIP_CPU_NARROW_OPERATOR(+, +=)
  HIP_CPU_NARROW_OPERATOR(-, -=)
  HIP_CPU_NARROW_OPERATOR(*, *=)
  HIP_CPU_NARROW_OPERATOR(/, /=)
#undef HIP_CPU_NARROW_OPERATOR

#define HIP_CPU_NARROW_COMPARISON(op)                      \
  friend bool operator op(const T& a, const T& b) {        \
    return static_cast<float>(a) op static_cast<float>(b); \
  }
  HIP_CPU_NARROW_COMPARISON(==)
  HIP_CPU_NARROW_COMPARISON(!=)
  HIP_CPU_NARROW_COMPARISON(<)
  HIP_CPU_NARROW_COMPARISON(<=)
  HIP_CPU_NARROW_COMPARISON(>)
  HIP_CPU_NARROW_COMPARISON(>=)
#undef HIP_CPU_NARROW_COMPARISON

  friend T operator+(const T& a) { return a; }
  friend T operator-(const T& a) {
    return bit_cast<T>(static_cast<uint16_t>(bit_cast<uint16_t>(a) ^ 0x8000));
  }
  friend T& operator++(T& a) { return a += T(1); }
  friend T& operator--(T& a) { return a -= T(1); }
  friend T operator++(T& a, int) {
    const T before = a;
    ++a;
    return before;
  }
  friend T operator--(T& a, int) {
    const T before = a;
    --a;
    return before;
  }
};

// NOLINTEND(bugprone-macro-parentheses)

// Gives a pair of 16-bit numbers, `x` and `y`, its element-wise operators.
template <typename Pair>
struct PairOperators {
#define HIP_CPU_PAIR_OPERATOR(op, assign)                                                    \
  friend Pair operator op(const Pair& a, const Pair& b) { return {a.x op b.x, a.y op b.y}; } \
  friend Pair& operator assign(Pair& a, const Pair& b) { return a = a op b; }
  HIP_CPU_PAIR_OPERATOR(+, +=)
  HIP_CPU_PAIR_OPERATOR(-, -=)
  HIP_CPU_PAIR_OPERATOR(*, *=)
  HIP_CPU_PAIR_OPERATOR(/, /=)
#undef HIP_CPU_PAIR_OPERATOR

// A comparison holds if it does for both elements.
#define HIP_CPU_PAIR_COMPARISON(op) \
  friend bool operator op(const Pair& a, const Pair& b) { return a.x op b.x && a.y op b.y; }
  HIP_CPU_PAIR_COMPARISON(==)
  HIP_CPU_PAIR_COMPARISON(<)
  HIP_CPU_PAIR_COMPARISON(<=)
  HIP_CPU_PAIR_COMPARISON(>)
  HIP_CPU_PAIR_COMPARISON(>=)
#undef HIP_CPU_PAIR_COMPARISON
  friend bool operator!=(const Pair& a, const Pair& b) { return !(a == b); }

  friend Pair operator+(const Pair& a) { return a; }
  friend Pair operator-(const Pair& a) { return {-a.x, -a.y}; }
  friend Pair& operator++(Pair& a) { return a = {++a.x, ++a.y}; }
  friend Pair& operator--(Pair& a) { return a = {--a.x, --a.y}; }
  friend Pair operator++(Pair& a, int) { return {a.x++, a.y++}; }
  friend Pair operator--(Pair& a, int) { return {a.x--, a.y--}; }
};

}  // namespace device
}  // namespace hip_cpu
