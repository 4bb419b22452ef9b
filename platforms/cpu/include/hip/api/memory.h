// SPDX-License-Identifier: MIT
// Device, pinned and registered memory, and questions about pointers.
#pragma once

#include <hip/api/error.h>
#include <hip/driver_types.h>

#define hipHostMallocDefault 0x0
#define hipHostMallocPortable 0x1
#define hipHostMallocMapped 0x2
#define hipHostMallocWriteCombined 0x4
#define hipHostMallocNumaUser 0x20000000
#define hipHostMallocCoherent 0x40000000
#define hipHostMallocNonCoherent 0x80000000
#define hipHostAllocDefault hipHostMallocDefault
#define hipHostAllocPortable hipHostMallocPortable
#define hipHostAllocMapped hipHostMallocMapped
#define hipHostAllocWriteCombined hipHostMallocWriteCombined

#define hipHostRegisterDefault 0x0
#define hipHostRegisterPortable 0x1
#define hipHostRegisterMapped 0x2
#define hipHostRegisterIoMemory 0x4
#define hipHostRegisterReadOnly 0x8
#define hipExtHostRegisterCoarseGrained 0x8

#define hipDeviceMallocDefault 0x0
#define hipDeviceMallocFinegrained 0x1
#define hipMallocSignalMemory 0x2
#define hipDeviceMallocUncached 0x3
#define hipDeviceMallocContiguous 0x4

typedef enum hipPointer_attribute {
  HIP_POINTER_ATTRIBUTE_CONTEXT = 1,
  HIP_POINTER_ATTRIBUTE_MEMORY_TYPE,
  HIP_POINTER_ATTRIBUTE_DEVICE_POINTER,
  HIP_POINTER_ATTRIBUTE_HOST_POINTER,
  HIP_POINTER_ATTRIBUTE_P2P_TOKENS,
  HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS,
  HIP_POINTER_ATTRIBUTE_BUFFER_ID,
  HIP_POINTER_ATTRIBUTE_IS_MANAGED,
  HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL,
  HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE,
  HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR,
  HIP_POINTER_ATTRIBUTE_RANGE_SIZE,
  HIP_POINTER_ATTRIBUTE_MAPPED,
  HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES,
  HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE,
  HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS,
  HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE
} hipPointer_attribute;

typedef struct hipPointerAttribute_t {
  union {
    hipMemoryType type;
    hipMemoryType memoryType;  // The name before HIP 6.
  };
  int device;
  void* devicePointer;
  void* hostPointer;
  int isManaged;
  unsigned int allocationFlags;
} hipPointerAttribute_t;

HIP_CPU_API hipError_t hipMalloc(void** ptr, size_t bytes);
HIP_CPU_API hipError_t hipExtMallocWithFlags(void** ptr, size_t bytes, unsigned int flags);
HIP_CPU_API hipError_t hipMallocPitch(void** ptr, size_t* pitch, size_t width, size_t height);
HIP_CPU_API hipError_t hipMemAllocPitch(hipDeviceptr_t* ptr, size_t* pitch, size_t width,
                                        size_t height, unsigned int elementBytes);
HIP_CPU_API hipError_t hipMalloc3D(hipPitchedPtr* pitched, hipExtent extent);
HIP_CPU_API hipError_t hipFree(void* ptr);
HIP_CPU_API hipError_t hipMemGetInfo(size_t* freeBytes, size_t* totalBytes);

HIP_CPU_API hipError_t hipHostMalloc(void** ptr, size_t bytes, unsigned int flags);
HIP_CPU_API hipError_t hipHostAlloc(void** ptr, size_t bytes, unsigned int flags);
HIP_CPU_API hipError_t hipMallocHost(void** ptr, size_t bytes);
HIP_CPU_API hipError_t hipMemAllocHost(void** ptr, size_t bytes);
HIP_CPU_API hipError_t hipHostFree(void* ptr);
HIP_CPU_API hipError_t hipFreeHost(void* ptr);
HIP_CPU_API hipError_t hipHostRegister(void* ptr, size_t bytes, unsigned int flags);
HIP_CPU_API hipError_t hipHostUnregister(void* ptr);
HIP_CPU_API hipError_t hipHostGetDevicePointer(void** devicePtr, void* hostPtr, unsigned int flags);
HIP_CPU_API hipError_t hipHostGetFlags(unsigned int* flags, void* hostPtr);

HIP_CPU_API hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* ptr);
HIP_CPU_API hipError_t hipPointerGetAttribute(void* value, hipPointer_attribute attribute,
                                              hipDeviceptr_t ptr);
HIP_CPU_API hipError_t hipPointerSetAttribute(const void* value, hipPointer_attribute attribute,
                                              hipDeviceptr_t ptr);
HIP_CPU_API hipError_t hipDrvPointerGetAttributes(unsigned int count,
                                                  hipPointer_attribute* attributes, void** values,
                                                  hipDeviceptr_t ptr);
HIP_CPU_API hipError_t hipMemGetAddressRange(hipDeviceptr_t* base, size_t* bytes,
                                             hipDeviceptr_t ptr);
HIP_CPU_API hipError_t hipMemPtrGetInfo(void* ptr, size_t* bytes);

#ifdef __cplusplus
template <class T>
inline hipError_t hipMalloc(T** ptr, size_t bytes) {
  return hipMalloc((void**)ptr, bytes);
}

template <class T>
inline hipError_t hipMallocPitch(T** ptr, size_t* pitch, size_t width, size_t height) {
  return hipMallocPitch((void**)ptr, pitch, width, height);
}

template <class T>
inline hipError_t hipHostMalloc(T** ptr, size_t bytes, unsigned int flags = hipHostMallocDefault) {
  return hipHostMalloc((void**)ptr, bytes, flags);
}

template <class T>
inline hipError_t hipHostAlloc(T** ptr, size_t bytes, unsigned int flags = hipHostAllocDefault) {
  return hipHostAlloc((void**)ptr, bytes, flags);
}
#endif
