// SPDX-License-Identifier: MIT
// What the device library's headers share, in place of standard headers that are slow to compile.
#pragma once

// Marks a function that the runtime library defines for these headers.
#define HIP_CPU_DEVICE_EXPORT __attribute__((visibility("default")))

// On a GPU a program may define a host function with the name of a device one, and newer C
// libraries declare some of the names too. A template gives way to either without a clash.
#define HIP_CPU_OVERRIDABLE template <typename = void>

namespace hip_cpu {
namespace device {

template <bool Condition, typename T = void>
struct Enable {};
template <typename T>
struct Enable<true, T> {
  using type = T;
};
template <bool Condition, typename T = void>
using EnableIf = typename Enable<Condition, T>::type;

template <typename First, typename Second>
struct Same {};
template <typename T>
struct Same<T, T> {
  using type = T;
};
template <typename First, typename Second>
using IfSame = typename Same<First, Second>::type;

// A parameter of this type takes no part in deduction, so its argument converts to T.
template <typename T>
using Converted = IfSame<T, T>;

// For unevaluated operands only.
template <typename T>
T value_of();
template <typename T>
T decayed(T);
template <typename From, typename To>
using IfConvertible = decltype(device::decayed<To>(device::value_of<From>()));

template <typename To, typename From>
inline To bit_cast(From from) {
  static_assert(sizeof(To) == sizeof(From), "a bit cast keeps the size");
  To to;
  __builtin_memcpy(static_cast<void*>(&to), &from, sizeof to);
  return to;
}

// Named as the suffixes of the intrinsics: to nearest even, toward zero, up and down.
enum class Rounding { rn, rz, ru, rd };

}  // namespace device
}  // namespace hip_cpu

#define HIP_CPU_EACH_ROUNDING(DEFINE, ...) \
  DEFINE(rn, __VA_ARGS__) DEFINE(rz, __VA_ARGS__) DEFINE(ru, __VA_ARGS__) DEFINE(rd, __VA_ARGS__)
