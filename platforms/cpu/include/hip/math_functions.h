// SPDX-License-Identifier: MIT
// Device maths.
#pragma once

#include <hip/device/math.h>
#include <hip/device/rounding.h>
#include <hip/hip_vector_types.h>
