// SPDX-License-Identifier: MIT
// HIP on the CPU platform: the host interface, the kernel language and the device library.
#pragma once

#include <assert.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <hip/hip_runtime_api.h>
#include <hip/library_types.h>

#ifdef __cplusplus

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <new>
#include <utility>

#include <hip/device_functions.h>
#include <hip/kernel/barriers.h>
#include <hip/kernel/overloads.h>
#include <hip/kernel/scheduling_points.h>
#include <hip/kernel/stub.h>
#include <hip/kernel/warp.h>

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];
#define HIP_DYNAMIC_SHARED_ATTRIBUTE

// clang-format off
#define hipLaunchKernelGGL(kernel, ...) HIP_CPU_LAUNCH((kernel), __VA_ARGS__)
#define HIP_CPU_LAUNCH(kernel, grid, block, sharedBytes, stream, ...) \
  kernel<<<(grid), (block), (sharedBytes), (stream)>>>(__VA_ARGS__)
// clang-format on

#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z

// The leak checker misreads where a module's thread-local storage lies, and crashes at exit.
#ifdef __SANITIZE_ADDRESS__
extern "C" __attribute__((weak)) const char* __asan_default_options() {
  return "intercept_tls_get_addr=0";
}
#endif

// The first parameter of every kernel in early versions of HIP.
typedef int hipLaunchParm;

[[noreturn]] inline void __trap() { hip_cpu::trap("it called __trap"); }

#endif
