// SPDX-License-Identifier: MIT
// Copies between pointers, in one, two and three dimensions.
#pragma once

#include <hip/api/error.h>
#include <hip/driver_types.h>

HIP_CPU_API hipError_t hipMemcpy(void* dst, const void* src, size_t bytes, hipMemcpyKind kind);
HIP_CPU_API hipError_t hipMemcpyAsync(void* dst, const void* src, size_t bytes, hipMemcpyKind kind,
                                      hipStream_t stream HIP_CPU_DEFAULT(nullptr));
HIP_CPU_API hipError_t hipMemcpyWithStream(void* dst, const void* src, size_t bytes,
                                           hipMemcpyKind kind, hipStream_t stream);
HIP_CPU_API hipError_t hipMemcpyHtoD(hipDeviceptr_t dst, const void* src, size_t bytes);
HIP_CPU_API hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t dst, const void* src, size_t bytes,
                                          hipStream_t stream);
HIP_CPU_API hipError_t hipMemcpyDtoH(void* dst, hipDeviceptr_t src, size_t bytes);
HIP_CPU_API hipError_t hipMemcpyDtoHAsync(void* dst, hipDeviceptr_t src, size_t bytes,
                                          hipStream_t stream);
HIP_CPU_API hipError_t hipMemcpyDtoD(hipDeviceptr_t dst, hipDeviceptr_t src, size_t bytes);
HIP_CPU_API hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t dst, hipDeviceptr_t src, size_t bytes,
                                          hipStream_t stream);
HIP_CPU_API hipError_t hipMemcpyPeer(void* dst, int dstDevice, const void* src, int srcDevice,
                                     size_t bytes);
HIP_CPU_API hipError_t hipMemcpyPeerAsync(void* dst, int dstDevice, const void* src, int srcDevice,
                                          size_t bytes,
                                          hipStream_t stream HIP_CPU_DEFAULT(nullptr));

HIP_CPU_API hipError_t hipMemcpy2D(void* dst, size_t dstPitch, const void* src, size_t srcPitch,
                                   size_t width, size_t height, hipMemcpyKind kind);
HIP_CPU_API hipError_t hipMemcpy2DAsync(void* dst, size_t dstPitch, const void* src,
                                        size_t srcPitch, size_t width, size_t height,
                                        hipMemcpyKind kind,
                                        hipStream_t stream HIP_CPU_DEFAULT(nullptr));
HIP_CPU_API hipError_t hipMemcpyParam2D(const hip_Memcpy2D* copy);
HIP_CPU_API hipError_t hipMemcpyParam2DAsync(const hip_Memcpy2D* copy,
                                             hipStream_t stream HIP_CPU_DEFAULT(nullptr));
HIP_CPU_API hipError_t hipDrvMemcpy2DUnaligned(const hip_Memcpy2D* copy);

HIP_CPU_API hipError_t hipMemcpy3D(const hipMemcpy3DParms* copy);
HIP_CPU_API hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms* copy,
                                        hipStream_t stream HIP_CPU_DEFAULT(nullptr));
HIP_CPU_API hipError_t hipDrvMemcpy3D(const HIP_MEMCPY3D* copy);
HIP_CPU_API hipError_t hipDrvMemcpy3DAsync(const HIP_MEMCPY3D* copy, hipStream_t stream);
