// SPDX-License-Identifier: MIT
// Arrays, and the copies that name one. Widths and x offsets of these copies count bytes.
#pragma once

#include <hip/api/error.h>
#include <hip/driver_types.h>

#define hipArrayDefault 0x0
#define hipArrayLayered 0x1
#define hipArraySurfaceLoadStore 0x2
#define hipArrayCubemap 0x4
#define hipArrayTextureGather 0x8

HIP_CPU_API hipError_t hipMallocArray(hipArray_t* array, const hipChannelFormatDesc* desc,
                                      size_t width, size_t height HIP_CPU_DEFAULT(0),
                                      unsigned int flags HIP_CPU_DEFAULT(hipArrayDefault));
HIP_CPU_API hipError_t hipMalloc3DArray(hipArray_t* array, const hipChannelFormatDesc* desc,
                                        hipExtent extent, unsigned int flags);
HIP_CPU_API hipError_t hipArrayCreate(hipArray_t* array, const HIP_ARRAY_DESCRIPTOR* descriptor);
HIP_CPU_API hipError_t hipArray3DCreate(hipArray_t* array,
                                        const HIP_ARRAY3D_DESCRIPTOR* descriptor);
HIP_CPU_API hipError_t hipFreeArray(hipArray_t array);
HIP_CPU_API hipError_t hipArrayDestroy(hipArray_t array);
HIP_CPU_API hipError_t hipGetChannelDesc(hipChannelFormatDesc* desc, hipArray_const_t array);
HIP_CPU_API hipError_t hipArrayGetInfo(hipChannelFormatDesc* desc, hipExtent* extent,
                                       unsigned int* flags, hipArray_t array);
HIP_CPU_API hipError_t hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR* descriptor, hipArray_t array);
HIP_CPU_API hipError_t hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR* descriptor,
                                               hipArray_t array);

HIP_CPU_API hipError_t hipMemcpy2DToArray(hipArray_t dst, size_t x, size_t y, const void* src,
                                          size_t srcPitch, size_t width, size_t height,
                                          hipMemcpyKind kind);
HIP_CPU_API hipError_t hipMemcpy2DToArrayAsync(hipArray_t dst, size_t x, size_t y, const void* src,
                                               size_t srcPitch, size_t width, size_t height,
                                               hipMemcpyKind kind,
                                               hipStream_t stream HIP_CPU_DEFAULT(nullptr));
HIP_CPU_API hipError_t hipMemcpy2DFromArray(void* dst, size_t dstPitch, hipArray_const_t src,
                                            size_t x, size_t y, size_t width, size_t height,
                                            hipMemcpyKind kind);
HIP_CPU_API hipError_t hipMemcpy2DFromArrayAsync(void* dst, size_t dstPitch, hipArray_const_t src,
                                                 size_t x, size_t y, size_t width, size_t height,
                                                 hipMemcpyKind kind,
                                                 hipStream_t stream HIP_CPU_DEFAULT(nullptr));
HIP_CPU_API hipError_t hipMemcpy2DArrayToArray(hipArray_t dst, size_t dstX, size_t dstY,
                                               hipArray_const_t src, size_t srcX, size_t srcY,
                                               size_t width, size_t height, hipMemcpyKind kind);
HIP_CPU_API hipError_t hipMemcpyToArray(hipArray_t dst, size_t x, size_t y, const void* src,
                                        size_t bytes, hipMemcpyKind kind);
HIP_CPU_API hipError_t hipMemcpyFromArray(void* dst, hipArray_const_t src, size_t x, size_t y,
                                          size_t bytes, hipMemcpyKind kind);
HIP_CPU_API hipError_t hipMemcpyHtoA(hipArray_t dst, size_t dstOffset, const void* src,
                                     size_t bytes);
HIP_CPU_API hipError_t hipMemcpyHtoAAsync(hipArray_t dst, size_t dstOffset, const void* src,
                                          size_t bytes, hipStream_t stream);
HIP_CPU_API hipError_t hipMemcpyAtoH(void* dst, hipArray_t src, size_t srcOffset, size_t bytes);
HIP_CPU_API hipError_t hipMemcpyAtoHAsync(void* dst, hipArray_t src, size_t srcOffset, size_t bytes,
                                          hipStream_t stream);
HIP_CPU_API hipError_t hipMemcpyDtoA(hipArray_t dst, size_t dstOffset, hipDeviceptr_t src,
                                     size_t bytes);
HIP_CPU_API hipError_t hipMemcpyAtoD(hipDeviceptr_t dst, hipArray_t src, size_t srcOffset,
                                     size_t bytes);
HIP_CPU_API hipError_t hipMemcpyAtoA(hipArray_t dst, size_t dstOffset, hipArray_t src,
                                     size_t srcOffset, size_t bytes);
