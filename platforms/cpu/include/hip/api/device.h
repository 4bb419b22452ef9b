// SPDX-License-Identifier: MIT
// Choosing, describing, configuring and resetting devices, and peer access between them.
#pragma once

#include <hip/api/device_attributes.h>
#include <hip/api/device_properties.h>
#include <hip/api/error.h>
#include <hip/driver_types.h>

#define hipDeviceScheduleAuto 0x0
#define hipDeviceScheduleSpin 0x1
#define hipDeviceScheduleYield 0x2
#define hipDeviceScheduleBlockingSync 0x4
#define hipDeviceScheduleMask 0x7
#define hipDeviceMapHost 0x8
#define hipDeviceLmemResizeToMax 0x10

typedef enum hipLimit_t {
  hipLimitStackSize = 0x0,
  hipLimitPrintfFifoSize = 0x01,
  hipLimitMallocHeapSize = 0x02,
  hipLimitRange
} hipLimit_t;

typedef enum hipFuncCache_t {
  hipFuncCachePreferNone,
  hipFuncCachePreferShared,
  hipFuncCachePreferL1,
  hipFuncCachePreferEqual
} hipFuncCache_t;

typedef enum hipSharedMemConfig {
  hipSharedMemBankSizeDefault,
  hipSharedMemBankSizeFourByte,
  hipSharedMemBankSizeEightByte
} hipSharedMemConfig;

typedef enum hipDeviceP2PAttr {
  hipDevP2PAttrPerformanceRank = 0,
  hipDevP2PAttrAccessSupported,
  hipDevP2PAttrNativeAtomicSupported,
  hipDevP2PAttrHipArrayAccessSupported
} hipDeviceP2PAttr;

HIP_CPU_API hipError_t hipInit(unsigned int flags);
HIP_CPU_API hipError_t hipDriverGetVersion(int* version);
HIP_CPU_API hipError_t hipRuntimeGetVersion(int* version);

HIP_CPU_API hipError_t hipGetDeviceCount(int* count);
HIP_CPU_API hipError_t hipGetDevice(int* device);
HIP_CPU_API hipError_t hipSetDevice(int device);
HIP_CPU_API hipError_t hipDeviceGet(hipDevice_t* device, int ordinal);
HIP_CPU_API hipError_t hipChooseDevice(int* device, const hipDeviceProp_t* wanted);
HIP_CPU_API hipError_t hipDeviceGetByPCIBusId(int* device, const char* busId);
HIP_CPU_API hipError_t hipDeviceSynchronize(void);
HIP_CPU_API hipError_t hipDeviceReset(void);

HIP_CPU_API hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device);
HIP_CPU_API hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute,
                                             int device);
HIP_CPU_API hipError_t hipDeviceComputeCapability(int* major, int* minor, hipDevice_t device);
HIP_CPU_API hipError_t hipDeviceGetName(char* name, int length, hipDevice_t device);
HIP_CPU_API hipError_t hipDeviceGetUuid(hipUUID* uuid, hipDevice_t device);
HIP_CPU_API hipError_t hipDeviceGetPCIBusId(char* busId, int length, int device);
HIP_CPU_API hipError_t hipDeviceTotalMem(size_t* bytes, hipDevice_t device);

HIP_CPU_API hipError_t hipGetDeviceFlags(unsigned int* flags);
HIP_CPU_API hipError_t hipSetDeviceFlags(unsigned int flags);
HIP_CPU_API hipError_t hipDeviceGetLimit(size_t* value, hipLimit_t limit);
HIP_CPU_API hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value);
HIP_CPU_API hipError_t hipDeviceGetCacheConfig(hipFuncCache_t* config);
HIP_CPU_API hipError_t hipDeviceSetCacheConfig(hipFuncCache_t config);
HIP_CPU_API hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig* config);
HIP_CPU_API hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig config);

HIP_CPU_API hipError_t hipDeviceCanAccessPeer(int* canAccess, int device, int peer);
HIP_CPU_API hipError_t hipDeviceEnablePeerAccess(int peer, unsigned int flags);
HIP_CPU_API hipError_t hipDeviceDisablePeerAccess(int peer);
HIP_CPU_API hipError_t hipDeviceGetP2PAttribute(int* value, hipDeviceP2PAttr attribute,
                                                int srcDevice, int dstDevice);
