// SPDX-License-Identifier: MIT
// Arithmetic, comparisons and maths of the types that narrow_type.inc defines.

// Each of these defines a function of scalars, and the same on each element of pairs.
#define HIP_CPU_UNARY(name, pair_name, ...)                            \
  inline HIP_CPU_SCALAR name(HIP_CPU_SCALAR a) { return __VA_ARGS__; } \
  inline HIP_CPU_PAIR pair_name(HIP_CPU_PAIR a) { return {name(a.x), name(a.y)}; }
#define HIP_CPU_BINARY(Result, name, pair_name, ...)                             \
  inline Result name(HIP_CPU_SCALAR a, HIP_CPU_SCALAR b) { return __VA_ARGS__; } \
  inline HIP_CPU_PAIR pair_name(HIP_CPU_PAIR a, HIP_CPU_PAIR b) {                \
    return {name(a.x, b.x), name(a.y, b.y)};                                     \
  }
#define HIP_CPU_TERNARY(name, pair_name, ...)                                        \
  inline HIP_CPU_SCALAR name(HIP_CPU_SCALAR a, HIP_CPU_SCALAR b, HIP_CPU_SCALAR c) { \
    return __VA_ARGS__;                                                              \
  }                                                                                  \
  inline HIP_CPU_PAIR pair_name(HIP_CPU_PAIR a, HIP_CPU_PAIR b, HIP_CPU_PAIR c) {    \
    return {name(a.x, b.x, c.x), name(a.y, b.y, c.y)};                               \
  }

inline bool __hisnan(HIP_CPU_SCALAR a) { return __builtin_isnan(static_cast<float>(a)); }
inline HIP_CPU_PAIR __hisnan2(HIP_CPU_PAIR a) { return {__hisnan(a.x), __hisnan(a.y)}; }
// -1 for negative infinity, 1 for positive.
inline int __hisinf(HIP_CPU_SCALAR a) {
  const float value = a;
  return !__builtin_isinf(value) ? 0 : value < 0 ? -1 : 1;
}
inline HIP_CPU_PAIR __hisinf2(HIP_CPU_PAIR a) { return {__hisinf(a.x) != 0, __hisinf(a.y) != 0}; }

#define HIP_CPU_ARITHMETIC(name, op)                                      \
  HIP_CPU_BINARY(HIP_CPU_SCALAR, __h##name, __h##name##2, a op b)         \
  HIP_CPU_BINARY(HIP_CPU_SCALAR, __h##name##_rn, __h##name##2_rn, a op b) \
  HIP_CPU_BINARY(HIP_CPU_SCALAR, __h##name##_sat, __h##name##2_sat, __saturatef(a op b))
HIP_CPU_ARITHMETIC(add, +)
HIP_CPU_ARITHMETIC(sub, -)
HIP_CPU_ARITHMETIC(mul, *)
HIP_CPU_BINARY(HIP_CPU_SCALAR, __hdiv, __h2div, a / b)
HIP_CPU_TERNARY(__hfma, __hfma2,
                hip_cpu::device::sticky_sum(static_cast<double>(a) * static_cast<double>(b), c))
HIP_CPU_TERNARY(__hfma_sat, __hfma2_sat, __saturatef(__hfma(a, b, c)))
HIP_CPU_UNARY(__hneg, __hneg2, -a)
HIP_CPU_UNARY(__habs, __habs2, __builtin_fabsf(a))

HIP_CPU_BINARY(HIP_CPU_SCALAR, __hmin, __hmin2, hip_cpu::device::lesser(a, b))
HIP_CPU_BINARY(HIP_CPU_SCALAR, __hmax, __hmax2, hip_cpu::device::greater(a, b))
HIP_CPU_BINARY(HIP_CPU_SCALAR, __hmin_nan, __hmin2_nan, b < a || __hisnan(b) ? b : a)
HIP_CPU_BINARY(HIP_CPU_SCALAR, __hmax_nan, __hmax2_nan, a < b || __hisnan(b) ? b : a)

// A pair's comparison gives 1 or 0 in each element; its "b" form says whether both hold.
#define HIP_CPU_COMPARISON(name, ...)                         \
  HIP_CPU_BINARY(bool, __h##name, __h##name##2, __VA_ARGS__)  \
  inline bool __hb##name##2(HIP_CPU_PAIR a, HIP_CPU_PAIR b) { \
    return __h##name(a.x, b.x) && __h##name(a.y, b.y);        \
  }
// With a NaN, the plain comparison is false and the "u" (unordered) one true.
#define HIP_CPU_COMPARISONS(name, ...)  \
  HIP_CPU_COMPARISON(name, __VA_ARGS__) \
  HIP_CPU_COMPARISON(name##u, __hisnan(a) || __hisnan(b) || __h##name(a, b))
HIP_CPU_COMPARISONS(eq, a == b)
HIP_CPU_COMPARISONS(ne, a < b || b < a)
HIP_CPU_COMPARISONS(lt, a < b)
HIP_CPU_COMPARISONS(le, a <= b)
HIP_CPU_COMPARISONS(gt, a > b)
HIP_CPU_COMPARISONS(ge, a >= b)

#define HIP_CPU_MATH(name) HIP_CPU_UNARY(h##name, h2##name, ::name(static_cast<double>(a)))
HIP_CPU_MATH(ceil)
HIP_CPU_MATH(floor)
HIP_CPU_MATH(rint)
HIP_CPU_MATH(trunc)
HIP_CPU_MATH(sin)
HIP_CPU_MATH(cos)
HIP_CPU_MATH(exp)
HIP_CPU_MATH(exp2)
HIP_CPU_MATH(exp10)
HIP_CPU_MATH(log)
HIP_CPU_MATH(log2)
HIP_CPU_MATH(log10)
HIP_CPU_MATH(sqrt)
HIP_CPU_MATH(rsqrt)
HIP_CPU_UNARY(hrcp, h2rcp, 1 / static_cast<double>(a))

#undef HIP_CPU_MATH
#undef HIP_CPU_COMPARISONS
#undef HIP_CPU_COMPARISON
#undef HIP_CPU_ARITHMETIC
#undef HIP_CPU_TERNARY
#undef HIP_CPU_BINARY
#undef HIP_CPU_UNARY
