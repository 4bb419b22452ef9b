// SPDX-License-Identifier: MIT
// Launching a kernel by its address, its attributes and its occupancy.
#pragma once

#include <hip/api/device.h>
#include <hip/api/error.h>
#include <hip/driver_types.h>

#define hipOccupancyDefault 0x0
#define hipOccupancyDisableCachingOverride 0x1
#define hipExtAnyOrderLaunch 0x1

typedef enum hipFuncAttribute {
  hipFuncAttributeMaxDynamicSharedMemorySize = 8,
  hipFuncAttributePreferredSharedMemoryCarveout = 9,
  hipFuncAttributeMax
} hipFuncAttribute;

typedef struct hipFuncAttributes {
  int binaryVersion;
  int cacheModeCA;
  size_t constSizeBytes;
  size_t localSizeBytes;
  int maxDynamicSharedSizeBytes;
  int maxThreadsPerBlock;
  int numRegs;
  int preferredShmemCarveout;
  int ptxVersion;
  size_t sharedSizeBytes;
} hipFuncAttributes;

HIP_CPU_API hipError_t hipLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** args,
                                       size_t sharedBytes HIP_CPU_DEFAULT(0),
                                       hipStream_t stream HIP_CPU_DEFAULT(nullptr));
HIP_CPU_API hipError_t hipLaunchCooperativeKernel(const void* kernel, dim3 grid, dim3 block,
                                                  void** args, unsigned int sharedBytes,
                                                  hipStream_t stream);
HIP_CPU_API hipError_t hipExtLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** args,
                                          size_t sharedBytes, hipStream_t stream, hipEvent_t start,
                                          hipEvent_t stop, int flags);

HIP_CPU_API hipError_t hipFuncGetAttributes(hipFuncAttributes* attributes, const void* kernel);
HIP_CPU_API hipError_t hipFuncSetAttribute(const void* kernel, hipFuncAttribute attribute,
                                           int value);
HIP_CPU_API hipError_t hipFuncSetCacheConfig(const void* kernel, hipFuncCache_t config);
HIP_CPU_API hipError_t hipFuncSetSharedMemConfig(const void* kernel, hipSharedMemConfig config);

HIP_CPU_API hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* kernel,
                                                                    int blockSize,
                                                                    size_t sharedBytes);
HIP_CPU_API hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int* blocks, const void* kernel, int blockSize, size_t sharedBytes,
    unsigned int flags HIP_CPU_DEFAULT(hipOccupancyDefault));
HIP_CPU_API hipError_t hipOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize,
                                                         const void* kernel, size_t sharedBytes,
                                                         int blockSizeLimit);
