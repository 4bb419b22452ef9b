// SPDX-License-Identifier: MIT
// Events.
#pragma once

#include <hip/api/error.h>
#include <hip/driver_types.h>

#define hipEventDefault 0x0
#define hipEventBlockingSync 0x1
#define hipEventDisableTiming 0x2
#define hipEventInterprocess 0x4
#define hipEventDisableSystemFence 0x20000000
#define hipEventReleaseToDevice 0x40000000
#define hipEventReleaseToSystem 0x80000000

#define hipEventRecordDefault 0x0
#define hipEventRecordExternal 0x1
#define hipEventWaitDefault 0x0
#define hipEventWaitExternal 0x1

HIP_CPU_API hipError_t hipEventCreate(hipEvent_t* event);
HIP_CPU_API hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned int flags);
HIP_CPU_API hipError_t hipEventDestroy(hipEvent_t event);
HIP_CPU_API hipError_t hipEventRecord(hipEvent_t event,
                                      hipStream_t stream HIP_CPU_DEFAULT(nullptr));
HIP_CPU_API hipError_t hipEventRecordWithFlags(hipEvent_t event,
                                               hipStream_t stream HIP_CPU_DEFAULT(nullptr),
                                               unsigned int flags HIP_CPU_DEFAULT(0));
HIP_CPU_API hipError_t hipEventQuery(hipEvent_t event);
HIP_CPU_API hipError_t hipEventSynchronize(hipEvent_t event);
HIP_CPU_API hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t start, hipEvent_t stop);
HIP_CPU_API hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event,
                                          unsigned int flags HIP_CPU_DEFAULT(0));
