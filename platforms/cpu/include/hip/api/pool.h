// SPDX-License-Identifier: MIT
// Memory pools and stream-ordered allocation.
#pragma once

#include <hip/api/error.h>
#include <hip/driver_types.h>

typedef enum hipMemPoolAttr {
  hipMemPoolReuseFollowEventDependencies = 0x1,
  hipMemPoolReuseAllowOpportunistic = 0x2,
  hipMemPoolReuseAllowInternalDependencies = 0x3,
  hipMemPoolAttrReleaseThreshold = 0x4,
  hipMemPoolAttrReservedMemCurrent = 0x5,
  hipMemPoolAttrReservedMemHigh = 0x6,
  hipMemPoolAttrUsedMemCurrent = 0x7,
  hipMemPoolAttrUsedMemHigh = 0x8
} hipMemPoolAttr;

typedef enum hipMemLocationType {
  hipMemLocationTypeInvalid = 0,
  hipMemLocationTypeDevice = 1
} hipMemLocationType;

typedef enum hipMemAccessFlags {
  hipMemAccessFlagsProtNone = 0,
  hipMemAccessFlagsProtRead = 1,
  hipMemAccessFlagsProtReadWrite = 3
} hipMemAccessFlags;

typedef enum hipMemAllocationType {
  hipMemAllocationTypeInvalid = 0x0,
  hipMemAllocationTypePinned = 0x1,
  hipMemAllocationTypeMax = 0x7FFFFFFF
} hipMemAllocationType;

typedef enum hipMemAllocationHandleType {
  hipMemHandleTypeNone = 0x0,
  hipMemHandleTypePosixFileDescriptor = 0x1,
  hipMemHandleTypeWin32 = 0x2,
  hipMemHandleTypeWin32Kmt = 0x4
} hipMemAllocationHandleType;

typedef struct hipMemLocation {
  hipMemLocationType type;
  int id;
} hipMemLocation;

typedef struct hipMemAccessDesc {
  hipMemLocation location;
  hipMemAccessFlags flags;
} hipMemAccessDesc;

typedef struct hipMemPoolProps {
  hipMemAllocationType allocType;
  hipMemAllocationHandleType handleTypes;
  hipMemLocation location;
  void* win32SecurityAttributes;
  size_t maxSize;
  unsigned char reserved[56];
} hipMemPoolProps;

HIP_CPU_API hipError_t hipMallocAsync(void** ptr, size_t bytes, hipStream_t stream);
HIP_CPU_API hipError_t hipMallocFromPoolAsync(void** ptr, size_t bytes, hipMemPool_t pool,
                                              hipStream_t stream);
HIP_CPU_API hipError_t hipFreeAsync(void* ptr, hipStream_t stream);

HIP_CPU_API hipError_t hipMemPoolCreate(hipMemPool_t* pool, const hipMemPoolProps* properties);
HIP_CPU_API hipError_t hipMemPoolDestroy(hipMemPool_t pool);
HIP_CPU_API hipError_t hipMemPoolTrimTo(hipMemPool_t pool, size_t bytesToKeep);
HIP_CPU_API hipError_t hipMemPoolGetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute,
                                              void* value);
HIP_CPU_API hipError_t hipMemPoolSetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute,
                                              void* value);
HIP_CPU_API hipError_t hipMemPoolGetAccess(hipMemAccessFlags* flags, hipMemPool_t pool,
                                           hipMemLocation* location);
HIP_CPU_API hipError_t hipMemPoolSetAccess(hipMemPool_t pool, const hipMemAccessDesc* access,
                                           size_t count);
HIP_CPU_API hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t* pool, int device);
HIP_CPU_API hipError_t hipDeviceGetMemPool(hipMemPool_t* pool, int device);
HIP_CPU_API hipError_t hipDeviceSetMemPool(int device, hipMemPool_t pool);

#ifdef __cplusplus
template <class T>
inline hipError_t hipMallocAsync(T** ptr, size_t bytes, hipStream_t stream) {
  return hipMallocAsync((void**)ptr, bytes, stream);
}

template <class T>
inline hipError_t hipMallocFromPoolAsync(T** ptr, size_t bytes, hipMemPool_t pool,
                                         hipStream_t stream) {
  return hipMallocFromPoolAsync((void**)ptr, bytes, pool, stream);
}

template <class T>
inline hipError_t hipMallocAsync(T** ptr, size_t bytes, hipMemPool_t pool, hipStream_t stream) {
  return hipMallocFromPoolAsync(ptr, bytes, pool, stream);
}
#endif
