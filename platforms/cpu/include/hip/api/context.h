// SPDX-License-Identifier: MIT
// Contexts: as on AMD, a thin layer over devices.
#pragma once

#include <hip/api/device.h>
#include <hip/api/error.h>
#include <hip/driver_types.h>

HIP_CPU_API hipError_t hipCtxCreate(hipCtx_t* context, unsigned int flags, hipDevice_t device);
HIP_CPU_API hipError_t hipCtxDestroy(hipCtx_t context);
HIP_CPU_API hipError_t hipCtxPushCurrent(hipCtx_t context);
HIP_CPU_API hipError_t hipCtxPopCurrent(hipCtx_t* context);
HIP_CPU_API hipError_t hipCtxSetCurrent(hipCtx_t context);
HIP_CPU_API hipError_t hipCtxGetCurrent(hipCtx_t* context);
HIP_CPU_API hipError_t hipCtxGetDevice(hipDevice_t* device);
HIP_CPU_API hipError_t hipCtxGetApiVersion(hipCtx_t context, int* version);
HIP_CPU_API hipError_t hipCtxGetFlags(unsigned int* flags);
HIP_CPU_API hipError_t hipCtxGetCacheConfig(hipFuncCache_t* config);
HIP_CPU_API hipError_t hipCtxSetCacheConfig(hipFuncCache_t config);
HIP_CPU_API hipError_t hipCtxGetSharedMemConfig(hipSharedMemConfig* config);
HIP_CPU_API hipError_t hipCtxSetSharedMemConfig(hipSharedMemConfig config);
HIP_CPU_API hipError_t hipCtxSynchronize(void);
HIP_CPU_API hipError_t hipCtxEnablePeerAccess(hipCtx_t peer, unsigned int flags);
HIP_CPU_API hipError_t hipCtxDisablePeerAccess(hipCtx_t peer);

HIP_CPU_API hipError_t hipDevicePrimaryCtxRetain(hipCtx_t* context, hipDevice_t device);
HIP_CPU_API hipError_t hipDevicePrimaryCtxRelease(hipDevice_t device);
HIP_CPU_API hipError_t hipDevicePrimaryCtxReset(hipDevice_t device);
HIP_CPU_API hipError_t hipDevicePrimaryCtxGetState(hipDevice_t device, unsigned int* flags,
                                                   int* active);
HIP_CPU_API hipError_t hipDevicePrimaryCtxSetFlags(hipDevice_t device, unsigned int flags);
