// SPDX-License-Identifier: MIT
// Half precision: __half, __half2 and their functions.
#pragma once

#include <hip/device/atomics.h>
#include <hip/device/math.h>
#include <hip/device/narrow_float.h>
#include <hip/hip_vector_types.h>

namespace hip_cpu {
namespace device {

// Stands in for _Float16, which not every compiler has, as the `data` of the raw types.
struct Float16 {
  unsigned short bits;
  operator float() const { return Binary16::decode(bits); }
};
struct Float16Pair {
  Float16 x, y;
};

}  // namespace device
}  // namespace hip_cpu

struct __half_raw {
  union {
    unsigned short x;
    hip_cpu::device::Float16 data;
  };
};

struct alignas(4) __half2_raw {
  __extension__ union {
    __extension__ struct { unsigned short x, y; };
    hip_cpu::device::Float16Pair data;
  };
};

#define HIP_CPU_FORMAT hip_cpu::device::Binary16
#define HIP_CPU_SCALAR __half
#define HIP_CPU_PAIR __half2
#define HIP_CPU_SCALAR_RAW __half_raw
#define HIP_CPU_PAIR_RAW __half2_raw
#define HIP_CPU_NAME(before, after) before##half##after
#include <hip/device/narrow_type.inc>

using half = __half;
using half2 = __half2;

inline __half2 __half2half2(__half both) { return {both, both}; }
