// SPDX-License-Identifier: MIT
// Managed memory and the advice kept about it.
#pragma once

#include <hip/api/error.h>
#include <hip/driver_types.h>

#define hipMemAttachGlobal 0x1
#define hipMemAttachHost 0x2
#define hipMemAttachSingle 0x4

#define hipCpuDeviceId (-1)
#define hipInvalidDeviceId (-2)

typedef enum hipMemoryAdvise {
  hipMemAdviseSetReadMostly = 1,
  hipMemAdviseUnsetReadMostly = 2,
  hipMemAdviseSetPreferredLocation = 3,
  hipMemAdviseUnsetPreferredLocation = 4,
  hipMemAdviseSetAccessedBy = 5,
  hipMemAdviseUnsetAccessedBy = 6,
  hipMemAdviseSetCoarseGrain = 100,
  hipMemAdviseUnsetCoarseGrain = 101
} hipMemoryAdvise;

typedef enum hipMemRangeCoherencyMode {
  hipMemRangeCoherencyModeFineGrain = 0,
  hipMemRangeCoherencyModeCoarseGrain = 1,
  hipMemRangeCoherencyModeIndeterminate = 2
} hipMemRangeCoherencyMode;

typedef enum hipMemRangeAttribute {
  hipMemRangeAttributeReadMostly = 1,
  hipMemRangeAttributePreferredLocation = 2,
  hipMemRangeAttributeAccessedBy = 3,
  hipMemRangeAttributeLastPrefetchLocation = 4,
  hipMemRangeAttributeCoherencyMode = 100
} hipMemRangeAttribute;

HIP_CPU_API hipError_t hipMallocManaged(void** ptr, size_t bytes,
                                        unsigned int flags HIP_CPU_DEFAULT(hipMemAttachGlobal));
HIP_CPU_API hipError_t hipMemPrefetchAsync(const void* ptr, size_t bytes, int device,
                                           hipStream_t stream HIP_CPU_DEFAULT(nullptr));
HIP_CPU_API hipError_t hipMemAdvise(const void* ptr, size_t bytes, hipMemoryAdvise advice,
                                    int device);
HIP_CPU_API hipError_t hipMemRangeGetAttribute(void* value, size_t valueBytes,
                                               hipMemRangeAttribute attribute, const void* ptr,
                                               size_t bytes);
HIP_CPU_API hipError_t hipMemRangeGetAttributes(void** values, size_t* valueBytes,
                                                hipMemRangeAttribute* attributes, size_t count,
                                                const void* ptr, size_t bytes);
HIP_CPU_API hipError_t
hipStreamAttachMemAsync(hipStream_t stream, void* ptr, size_t bytes HIP_CPU_DEFAULT(0),
                        unsigned int flags HIP_CPU_DEFAULT(hipMemAttachSingle));

#ifdef __cplusplus
template <class T>
inline hipError_t hipMallocManaged(T** ptr, size_t bytes, unsigned int flags = hipMemAttachGlobal) {
  return hipMallocManaged((void**)ptr, bytes, flags);
}
#endif
