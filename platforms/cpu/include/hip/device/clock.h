// SPDX-License-Identifier: MIT
// The device's counters. Inside a kernel, the C library's clock() reads the same one as clock64().
#pragma once

#include <hip/device/support.h>
#include <time.h>

// Ticks at hipDeviceAttributeClockRate.
HIP_CPU_DEVICE_EXPORT long long clock64();
// Ticks at hipDeviceAttributeWallClockRate.
HIP_CPU_DEVICE_EXPORT long long wall_clock64();

inline long long __clock64() { return clock64(); }
inline long long __clock() { return clock64(); }
