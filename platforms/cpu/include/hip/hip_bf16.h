// SPDX-License-Identifier: MIT
// Brain floating point with the interface of half: __hip_bfloat16, __hip_bfloat162 and their functions.
#pragma once

#include <hip/device/atomics.h>
#include <hip/device/math.h>
#include <hip/device/narrow_float.h>
#include <hip/hip_vector_types.h>

struct __hip_bfloat16_raw {
  unsigned short x;
};

struct alignas(4) __hip_bfloat162_raw {
  unsigned short x, y;
};

#define HIP_CPU_FORMAT hip_cpu::device::Bfloat16
#define HIP_CPU_SCALAR __hip_bfloat16
#define HIP_CPU_PAIR __hip_bfloat162
#define HIP_CPU_SCALAR_RAW __hip_bfloat16_raw
#define HIP_CPU_PAIR_RAW __hip_bfloat162_raw
#define HIP_CPU_NAME(before, after) before##bfloat16##after
#include <hip/device/narrow_type.inc>

inline __hip_bfloat162 __bfloat162bfloat162(__hip_bfloat16 both) { return {both, both}; }
