// SPDX-License-Identifier: MIT
// The device library that every HIP program sees.
#pragma once

#include <hip/device/atomics.h>
#include <hip/device/clock.h>
#include <hip/device/features.h>
#include <hip/device/integer.h>
#include <hip/device/math.h>
#include <hip/device/memory.h>
#include <hip/device/rounding.h>
#include <hip/device/texture_fetch.h>
#include <hip/hip_vector_types.h>
