// SPDX-License-Identifier: MIT
// Lets clangd and clang-tidy parse launches against the CPU platform's headers, with no ROCm.
// They read the source as HIP, where a launch needs this one declaration.
#pragma once
#pragma clang system_header

#include <hip/hip_runtime.h>

extern "C" int hipConfigureCall(dim3 grid, dim3 block, size_t shared = 0, hipStream_t stream = 0);
