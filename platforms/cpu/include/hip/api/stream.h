// SPDX-License-Identifier: MIT
// Streams, and the host functions and memory operations that they can run.
#pragma once

#include <hip/api/error.h>
#include <hip/driver_types.h>

#define hipStreamLegacy ((hipStream_t)1)
#define hipStreamPerThread ((hipStream_t)2)

#define hipStreamDefault 0x0
#define hipStreamNonBlocking 0x1

#define hipStreamWaitValueGte 0x0
#define hipStreamWaitValueEq 0x1
#define hipStreamWaitValueAnd 0x2
#define hipStreamWaitValueNor 0x3

typedef void (*hipStreamCallback_t)(hipStream_t stream, hipError_t status, void* userData);

HIP_CPU_API hipError_t hipStreamCreate(hipStream_t* stream);
HIP_CPU_API hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned int flags);
HIP_CPU_API hipError_t hipStreamCreateWithPriority(hipStream_t* stream, unsigned int flags,
                                                   int priority);
HIP_CPU_API hipError_t hipStreamDestroy(hipStream_t stream);
HIP_CPU_API hipError_t hipStreamQuery(hipStream_t stream);
HIP_CPU_API hipError_t hipStreamSynchronize(hipStream_t stream);
HIP_CPU_API hipError_t hipStreamGetFlags(hipStream_t stream, unsigned int* flags);
HIP_CPU_API hipError_t hipStreamGetPriority(hipStream_t stream, int* priority);
HIP_CPU_API hipError_t hipStreamGetDevice(hipStream_t stream, hipDevice_t* device);
HIP_CPU_API hipError_t hipDeviceGetStreamPriorityRange(int* least, int* greatest);

HIP_CPU_API hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback,
                                            void* userData, unsigned int flags);
HIP_CPU_API hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void* userData);

HIP_CPU_API hipError_t hipStreamWaitValue32(hipStream_t stream, void* ptr, uint32_t value,
                                            unsigned int flags,
                                            uint32_t mask HIP_CPU_DEFAULT(UINT32_MAX));
HIP_CPU_API hipError_t hipStreamWaitValue64(hipStream_t stream, void* ptr, uint64_t value,
                                            unsigned int flags,
                                            uint64_t mask HIP_CPU_DEFAULT(UINT64_MAX));
HIP_CPU_API hipError_t hipStreamWriteValue32(hipStream_t stream, void* ptr, uint32_t value,
                                             unsigned int flags);
HIP_CPU_API hipError_t hipStreamWriteValue64(hipStream_t stream, void* ptr, uint64_t value,
                                             unsigned int flags);
