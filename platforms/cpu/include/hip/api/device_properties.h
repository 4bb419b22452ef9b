// SPDX-License-Identifier: MIT
// What hipGetDeviceProperties reports.
#pragma once

#include <hip/hip_common.h>

typedef enum hipComputeMode {
  hipComputeModeDefault = 0,
  hipComputeModeExclusive = 1,
  hipComputeModeProhibited = 2,
  hipComputeModeExclusiveProcess = 3
} hipComputeMode;

typedef struct hipUUID_t {
  char bytes[16];
} hipUUID;

typedef struct hipDeviceArch_t {
  unsigned hasGlobalInt32Atomics : 1, hasGlobalFloatAtomicExch : 1, hasSharedInt32Atomics : 1,
      hasSharedFloatAtomicExch : 1, hasFloatAtomicAdd : 1, hasGlobalInt64Atomics : 1,
      hasSharedInt64Atomics : 1, hasDoubles : 1, hasWarpVote : 1, hasWarpBallot : 1,
      hasWarpShuffle : 1, hasFunnelShift : 1, hasThreadFenceSystem : 1, hasSyncThreadsExt : 1,
      hasSurfaceFuncs : 1, has3dGrid : 1, hasDynamicParallelism : 1;
} hipDeviceArch_t;

typedef struct hipDeviceProp_t {
  // Identity
  char name[256];
  char gcnArchName[256];
  int gcnArch;
  hipUUID uuid;
  char luid[8];
  unsigned int luidDeviceNodeMask;
  int major, minor, asicRevision;
  int pciBusID, pciDeviceID, pciDomainID;
  int integrated, isMultiGpuBoard, multiGpuBoardGroupID, tccDriver, computeMode;
  hipDeviceArch_t arch;

  // Execution
  int multiProcessorCount, warpSize;
  int maxThreadsPerBlock, maxThreadsDim[3], maxGridSize[3];
  int maxThreadsPerMultiProcessor, maxBlocksPerMultiProcessor;
  int regsPerBlock, regsPerMultiprocessor;
  int clockRate, clockInstructionRate, singleToDoublePrecisionPerfRatio;
  int concurrentKernels, deviceOverlap, asyncEngineCount, streamPrioritiesSupported;
  int kernelExecTimeoutEnabled, computePreemptionSupported, clusterLaunch, unifiedFunctionPointers;
  int cooperativeLaunch, cooperativeMultiDeviceLaunch;
  int cooperativeMultiDeviceUnmatchedFunc, cooperativeMultiDeviceUnmatchedGridDim;
  int cooperativeMultiDeviceUnmatchedBlockDim, cooperativeMultiDeviceUnmatchedSharedMem;

  // Memory
  size_t totalGlobalMem, totalConstMem, memPitch;
  size_t sharedMemPerBlock, sharedMemPerBlockOptin, reservedSharedMemPerBlock;
  size_t sharedMemPerMultiprocessor, maxSharedMemoryPerMultiProcessor;
  int memoryClockRate, memoryBusWidth, ECCEnabled, isLargeBar;
  int l2CacheSize, persistingL2CacheMaxSize, accessPolicyMaxWindowSize;
  int globalL1CacheSupported, localL1CacheSupported;
  int unifiedAddressing, canMapHostMemory, canUseHostPointerForRegisteredMem;
  int hostRegisterSupported, hostRegisterReadOnlySupported, hostNativeAtomicSupported;
  int managedMemory, concurrentManagedAccess, directManagedMemAccessFromHost;
  int pageableMemoryAccess, pageableMemoryAccessUsesHostPageTables;
  int memoryPoolsSupported;
  unsigned int memoryPoolSupportedHandleTypes;
  unsigned int *hdpMemFlushCntl, *hdpRegFlushCntl;

  // Textures and surfaces
  size_t textureAlignment, texturePitchAlignment, surfaceAlignment;
  int maxTexture1D, maxTexture1DMipmap, maxTexture1DLinear, maxTexture1DLayered[2];
  int maxTexture2D[2], maxTexture2DMipmap[2], maxTexture2DLinear[3], maxTexture2DGather[2];
  int maxTexture2DLayered[3], maxTexture3D[3], maxTexture3DAlt[3];
  int maxTextureCubemap, maxTextureCubemapLayered[2];
  int maxSurface1D, maxSurface2D[2], maxSurface3D[3], maxSurface1DLayered[2];
  int maxSurface2DLayered[3], maxSurfaceCubemap, maxSurfaceCubemapLayered[2];
  int sparseHipArraySupported, deferredMappingHipArraySupported;

  // Sharing with other processes and devices
  int ipcEventSupported, timelineSemaphoreInteropSupported;
  int gpuDirectRDMASupported, gpuDirectRDMAWritesOrdering;
  unsigned int gpuDirectRDMAFlushWritesOptions;
} hipDeviceProp_t;
