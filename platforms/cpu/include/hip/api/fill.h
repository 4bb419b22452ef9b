// SPDX-License-Identifier: MIT
// Fills, in one, two and three dimensions.
#pragma once

#include <hip/api/error.h>
#include <hip/driver_types.h>

HIP_CPU_API hipError_t hipMemset(void* dst, int value, size_t bytes);
HIP_CPU_API hipError_t hipMemsetAsync(void* dst, int value, size_t bytes,
                                      hipStream_t stream HIP_CPU_DEFAULT(nullptr));
HIP_CPU_API hipError_t hipMemsetD8(hipDeviceptr_t dst, unsigned char value, size_t count);
HIP_CPU_API hipError_t hipMemsetD8Async(hipDeviceptr_t dst, unsigned char value, size_t count,
                                        hipStream_t stream HIP_CPU_DEFAULT(nullptr));
HIP_CPU_API hipError_t hipMemsetD16(hipDeviceptr_t dst, unsigned short value, size_t count);
HIP_CPU_API hipError_t hipMemsetD16Async(hipDeviceptr_t dst, unsigned short value, size_t count,
                                         hipStream_t stream HIP_CPU_DEFAULT(nullptr));
HIP_CPU_API hipError_t hipMemsetD32(hipDeviceptr_t dst, int value, size_t count);
HIP_CPU_API hipError_t hipMemsetD32Async(hipDeviceptr_t dst, int value, size_t count,
                                         hipStream_t stream HIP_CPU_DEFAULT(nullptr));
HIP_CPU_API hipError_t hipMemset2D(void* dst, size_t pitch, int value, size_t width, size_t height);
HIP_CPU_API hipError_t hipMemset2DAsync(void* dst, size_t pitch, int value, size_t width,
                                        size_t height, hipStream_t stream HIP_CPU_DEFAULT(nullptr));
HIP_CPU_API hipError_t hipMemset3D(hipPitchedPtr dst, int value, hipExtent extent);
HIP_CPU_API hipError_t hipMemset3DAsync(hipPitchedPtr dst, int value, hipExtent extent,
                                        hipStream_t stream HIP_CPU_DEFAULT(nullptr));
