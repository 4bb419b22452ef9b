// SPDX-License-Identifier: MIT
// Virtual memory management: addresses and physical memory, obtained separately.
#pragma once

#include <hip/api/error.h>
#include <hip/api/pool.h>
#include <hip/driver_types.h>

typedef struct ihipMemGenericAllocationHandle* hipMemGenericAllocationHandle_t;

typedef enum hipMemAllocationGranularity_flags {
  hipMemAllocationGranularityMinimum = 0x0,
  hipMemAllocationGranularityRecommended = 0x1
} hipMemAllocationGranularity_flags;

typedef struct hipMemAllocationProp {
  hipMemAllocationType type;
  union {
    hipMemAllocationHandleType requestedHandleType;
    hipMemAllocationHandleType requestedHandleTypes;  // The name in CUDA and HIP 7.
  };
  hipMemLocation location;
  void* win32HandleMetaData;
  struct {
    unsigned char compressionType;
    unsigned char gpuDirectRDMACapable;
    unsigned short usage;
  } allocFlags;
} hipMemAllocationProp;

HIP_CPU_API hipError_t hipMemGetAllocationGranularity(size_t* granularity,
                                                      const hipMemAllocationProp* properties,
                                                      hipMemAllocationGranularity_flags option);
HIP_CPU_API hipError_t hipMemCreate(hipMemGenericAllocationHandle_t* handle, size_t bytes,
                                    const hipMemAllocationProp* properties,
                                    unsigned long long flags);
HIP_CPU_API hipError_t hipMemRelease(hipMemGenericAllocationHandle_t handle);
HIP_CPU_API hipError_t hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t* handle,
                                                    void* ptr);
HIP_CPU_API hipError_t hipMemGetAllocationPropertiesFromHandle(
    hipMemAllocationProp* properties, hipMemGenericAllocationHandle_t handle);
HIP_CPU_API hipError_t hipMemExportToShareableHandle(void* shareable,
                                                     hipMemGenericAllocationHandle_t handle,
                                                     hipMemAllocationHandleType type,
                                                     unsigned long long flags);
HIP_CPU_API hipError_t hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t* handle,
                                                       void* shareable,
                                                       hipMemAllocationHandleType type);

HIP_CPU_API hipError_t hipMemAddressReserve(void** ptr, size_t bytes, size_t alignment, void* hint,
                                            unsigned long long flags);
HIP_CPU_API hipError_t hipMemAddressFree(void* ptr, size_t bytes);
HIP_CPU_API hipError_t hipMemMap(void* ptr, size_t bytes, size_t offset,
                                 hipMemGenericAllocationHandle_t handle, unsigned long long flags);
HIP_CPU_API hipError_t hipMemUnmap(void* ptr, size_t bytes);
HIP_CPU_API hipError_t hipMemSetAccess(void* ptr, size_t bytes, const hipMemAccessDesc* access,
                                       size_t count);
HIP_CPU_API hipError_t hipMemGetAccess(unsigned long long* flags, const hipMemLocation* location,
                                       void* ptr);
