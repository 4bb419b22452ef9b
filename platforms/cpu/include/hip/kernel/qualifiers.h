// SPDX-License-Identifier: MIT
// HIP's keywords. Under hipcc-cpu they reach the translator; a plain compiler sees nothing of them.
#pragma once

#ifndef __HIP_CPU_TRANSLATOR__
#define __host__
#define __device__
#define __global__
#define __constant__
#define __managed__
#define __shared__
#define __forceinline__ inline
#define __launch_bounds__(...)
#endif

#define __align__(bytes) __attribute__((aligned(bytes)))
#define __grid_constant__
