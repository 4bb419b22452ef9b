// SPDX-License-Identifier: MIT
// hip_bfloat16, the older brain floating-point type, whose conversions from float are explicit.
#pragma once

#include <hip/device/c_math.h>
#include <hip/device/narrow_float.h>

#include <ostream>

struct hip_bfloat16 : hip_cpu::device::NarrowOperators<hip_bfloat16> {
  enum truncate_t { truncate };

  uint16_t data;

  hip_bfloat16() = default;
  explicit hip_bfloat16(float value) : data(hip_cpu::device::Bfloat16::encode(value)) {}
  explicit hip_bfloat16(float value, truncate_t)
      : data(hip_cpu::device::Bfloat16::encode(value, hip_cpu::device::Rounding::rz)) {}
  hip_bfloat16& operator=(float value) { return *this = hip_bfloat16(value); }

  static hip_bfloat16 round_to_bfloat16(float value) { return hip_bfloat16(value); }
  static hip_bfloat16 round_to_bfloat16(float value, truncate_t) {
    return hip_bfloat16(value, truncate);
  }

  operator float() const { return hip_cpu::device::Bfloat16::decode(data); }
};

inline std::ostream& operator<<(std::ostream& stream, hip_bfloat16 a) {
  return stream << static_cast<float>(a);
}

// HIP puts these in std, so programs look for them there.
namespace std {
inline bool isinf(hip_bfloat16 a) { return isinf(static_cast<float>(a)); }
inline bool isnan(hip_bfloat16 a) { return isnan(static_cast<float>(a)); }
inline bool(iszero)(hip_bfloat16 a) { return static_cast<float>(a) == 0; }
}  // namespace std
