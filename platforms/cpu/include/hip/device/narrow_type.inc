// SPDX-License-Identifier: MIT
// A 16-bit floating-point type, its pair and their conversions. Included once for half and once
// for bfloat16, whose interfaces differ in their names alone. The includer defines:
//   HIP_CPU_FORMAT                          the NarrowFormat
//   HIP_CPU_SCALAR, HIP_CPU_PAIR            the types to define
//   HIP_CPU_SCALAR_RAW, HIP_CPU_PAIR_RAW    their bits, as structs with `x`, and `x` and `y`
//   HIP_CPU_NAME(before, after)             a name with "half" or "bfloat16" in the middle

struct HIP_CPU_SCALAR : hip_cpu::device::NarrowOperators<HIP_CPU_SCALAR> {
  HIP_CPU_SCALAR() = default;
  constexpr HIP_CPU_SCALAR(const HIP_CPU_SCALAR_RAW& raw) : __x(raw.x) {}
  template <typename T, typename = hip_cpu::device::IfNumber<T>>
  HIP_CPU_SCALAR(T value) : __x(HIP_CPU_FORMAT::encode(hip_cpu::device::widen(value))) {}

  // As templates, these leave the type trivially copyable.
  template <typename T, typename = hip_cpu::device::IfSame<T, HIP_CPU_SCALAR>>
  HIP_CPU_SCALAR(const volatile T& other) : __x(other.__x) {}
  template <typename T, hip_cpu::device::IfSame<T, HIP_CPU_SCALAR>* = nullptr>
  HIP_CPU_SCALAR& operator=(const volatile T& other) {
    return *this = HIP_CPU_SCALAR(other);
  }
  template <typename Raw, typename = hip_cpu::device::IfSame<Raw, HIP_CPU_SCALAR_RAW>>
  HIP_CPU_SCALAR& operator=(const volatile Raw& raw) {
    __x = raw.x;
    return *this;
  }
  template <typename Raw, typename = hip_cpu::device::IfSame<Raw, HIP_CPU_SCALAR_RAW>>
  HIP_CPU_SCALAR& operator=(const volatile Raw&& raw) {
    return *this = raw;
  }
  template <typename = void>
  void operator=(const HIP_CPU_SCALAR& other) volatile {
    __x = other.__x;
  }

  operator float() const volatile { return HIP_CPU_FORMAT::decode(__x); }
  operator float() const { return HIP_CPU_FORMAT::decode(__x); }
  operator HIP_CPU_SCALAR_RAW() const volatile {
    return hip_cpu::device::bit_cast<HIP_CPU_SCALAR_RAW>(__x);
  }
  operator HIP_CPU_SCALAR_RAW() const { return hip_cpu::device::bit_cast<HIP_CPU_SCALAR_RAW>(__x); }

 protected:
  unsigned short __x;
};

struct alignas(4) HIP_CPU_PAIR : hip_cpu::device::PairOperators<HIP_CPU_PAIR> {
  HIP_CPU_SCALAR x, y;

  HIP_CPU_PAIR() = default;
  constexpr HIP_CPU_PAIR(const HIP_CPU_SCALAR& low, const HIP_CPU_SCALAR& high) : x(low), y(high) {}
  HIP_CPU_PAIR(const HIP_CPU_PAIR_RAW& raw)
      : HIP_CPU_PAIR(hip_cpu::device::bit_cast<HIP_CPU_PAIR>(raw)) {}
  operator HIP_CPU_PAIR_RAW() const { return hip_cpu::device::bit_cast<HIP_CPU_PAIR_RAW>(*this); }
};

inline HIP_CPU_SCALAR HIP_CPU_NAME(__ushort_as_, )(unsigned short bits) {
  return hip_cpu::device::bit_cast<HIP_CPU_SCALAR>(bits);
}
inline HIP_CPU_SCALAR HIP_CPU_NAME(__short_as_, )(short bits) {
  return hip_cpu::device::bit_cast<HIP_CPU_SCALAR>(bits);
}
inline unsigned short HIP_CPU_NAME(__, _as_ushort)(HIP_CPU_SCALAR a) {
  return hip_cpu::device::bit_cast<unsigned short>(a);
}
inline short HIP_CPU_NAME(__, _as_short)(HIP_CPU_SCALAR a) {
  return hip_cpu::device::bit_cast<short>(a);
}

inline float HIP_CPU_NAME(__, 2float)(HIP_CPU_SCALAR a) { return a; }
inline HIP_CPU_SCALAR HIP_CPU_NAME(__float2, )(float a) { return a; }
inline HIP_CPU_SCALAR HIP_CPU_NAME(__double2, )(double a) { return a; }

#define HIP_CPU_NARROW_FROM(mode, name, T)                                                   \
  inline HIP_CPU_SCALAR HIP_CPU_NAME(__##name##2, _##mode)(T a) {                            \
    return hip_cpu::device::bit_cast<HIP_CPU_SCALAR>(                                        \
        HIP_CPU_FORMAT::encode(hip_cpu::device::widen(a), hip_cpu::device::Rounding::mode)); \
  }
#define HIP_CPU_NARROW_INTEGER(mode, name, T)                                  \
  HIP_CPU_NARROW_FROM(mode, name, T)                                           \
  inline T HIP_CPU_NAME(__, 2##name##_##mode)(HIP_CPU_SCALAR a) {              \
    return hip_cpu::device::to_integer<T>(hip_cpu::device::Rounding::mode, a); \
  }

HIP_CPU_EACH_ROUNDING(HIP_CPU_NARROW_FROM, float, float)
HIP_CPU_EACH_ROUNDING(HIP_CPU_NARROW_INTEGER, short, short)
HIP_CPU_EACH_ROUNDING(HIP_CPU_NARROW_INTEGER, ushort, unsigned short)
HIP_CPU_EACH_ROUNDING(HIP_CPU_NARROW_INTEGER, int, int)
HIP_CPU_EACH_ROUNDING(HIP_CPU_NARROW_INTEGER, uint, unsigned)
HIP_CPU_EACH_ROUNDING(HIP_CPU_NARROW_INTEGER, ll, long long)
HIP_CPU_EACH_ROUNDING(HIP_CPU_NARROW_INTEGER, ull, unsigned long long)

#undef HIP_CPU_NARROW_INTEGER
#undef HIP_CPU_NARROW_FROM

inline HIP_CPU_PAIR HIP_CPU_NAME(make_, 2)(HIP_CPU_SCALAR low, HIP_CPU_SCALAR high) {
  return {low, high};
}
inline HIP_CPU_PAIR HIP_CPU_NAME(__halves2, 2)(HIP_CPU_SCALAR low, HIP_CPU_SCALAR high) {
  return {low, high};
}
inline HIP_CPU_PAIR HIP_CPU_NAME(__floats2, 2_rn)(float low, float high) { return {low, high}; }
inline HIP_CPU_PAIR HIP_CPU_NAME(__float2, 2_rn)(float both) { return {both, both}; }
inline HIP_CPU_PAIR HIP_CPU_NAME(__float22, 2_rn)(float2 a) { return {a.x, a.y}; }
inline float2 HIP_CPU_NAME(__, 22float2)(HIP_CPU_PAIR a) { return make_float2(a.x, a.y); }

inline float __low2float(HIP_CPU_PAIR a) { return a.x; }
inline float __high2float(HIP_CPU_PAIR a) { return a.y; }
inline HIP_CPU_SCALAR HIP_CPU_NAME(__low2, )(HIP_CPU_PAIR a) { return a.x; }
inline HIP_CPU_SCALAR HIP_CPU_NAME(__high2, )(HIP_CPU_PAIR a) { return a.y; }
inline HIP_CPU_PAIR HIP_CPU_NAME(__low2, 2)(HIP_CPU_PAIR a) { return {a.x, a.x}; }
inline HIP_CPU_PAIR HIP_CPU_NAME(__high2, 2)(HIP_CPU_PAIR a) { return {a.y, a.y}; }
inline HIP_CPU_PAIR HIP_CPU_NAME(__lows2, 2)(HIP_CPU_PAIR a, HIP_CPU_PAIR b) { return {a.x, b.x}; }
inline HIP_CPU_PAIR HIP_CPU_NAME(__highs2, 2)(HIP_CPU_PAIR a, HIP_CPU_PAIR b) { return {a.y, b.y}; }
inline HIP_CPU_PAIR __lowhigh2highlow(HIP_CPU_PAIR a) { return {a.y, a.x}; }

#include <hip/device/narrow_functions.inc>

#undef HIP_CPU_NAME
#undef HIP_CPU_PAIR_RAW
#undef HIP_CPU_SCALAR_RAW
#undef HIP_CPU_PAIR
#undef HIP_CPU_SCALAR
#undef HIP_CPU_FORMAT
