// SPDX-License-Identifier: MIT
// Lets clangd and clang-tidy parse launches against the CPU platform's headers, with no ROCm.
// They read the source as HIP, in which every function may here be called from either side.
#pragma once
#pragma clang system_header

// These redeclare host functions. Clang's wrapper of <new> adds no device forms if it comes first.
#include <exception>
#include <new>
#define __CLANG_CUDA_WRAPPERS_NEW

#pragma clang force_cuda_host_device begin
#include <hip/hip_runtime.h>

#undef __global__
#define __global__ __attribute__((global))
extern "C" int __hipPushCallConfiguration(dim3, dim3, size_t = 0, hipStream_t = nullptr);
