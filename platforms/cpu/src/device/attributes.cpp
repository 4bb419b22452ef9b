// SPDX-License-Identifier: MIT
// Device attributes. They are read from the properties, so the two cannot disagree.
#include <algorithm>
#include <climits>
#include <utility>

#include "device/device.h"

using namespace hip_cpu;

namespace {

size_t attribute_value(const hipDeviceProp_t& p, hipDeviceAttribute_t wanted) {
  const std::pair<hipDeviceAttribute_t, size_t> values[] = {
      {hipDeviceAttributeEccEnabled, p.ECCEnabled},
      {hipDeviceAttributeAccessPolicyMaxWindowSize, p.accessPolicyMaxWindowSize},
      {hipDeviceAttributeAsyncEngineCount, p.asyncEngineCount},
      {hipDeviceAttributeCanMapHostMemory, p.canMapHostMemory},
      {hipDeviceAttributeCanUseHostPointerForRegisteredMem, p.canUseHostPointerForRegisteredMem},
      {hipDeviceAttributeClockRate, p.clockRate},
      {hipDeviceAttributeComputeMode, p.computeMode},
      {hipDeviceAttributeComputePreemptionSupported, p.computePreemptionSupported},
      {hipDeviceAttributeConcurrentKernels, p.concurrentKernels},
      {hipDeviceAttributeConcurrentManagedAccess, p.concurrentManagedAccess},
      {hipDeviceAttributeCooperativeLaunch, p.cooperativeLaunch},
      {hipDeviceAttributeCooperativeMultiDeviceLaunch, p.cooperativeMultiDeviceLaunch},
      {hipDeviceAttributeDeviceOverlap, p.deviceOverlap},
      {hipDeviceAttributeDirectManagedMemAccessFromHost, p.directManagedMemAccessFromHost},
      {hipDeviceAttributeGlobalL1CacheSupported, p.globalL1CacheSupported},
      {hipDeviceAttributeHostNativeAtomicSupported, p.hostNativeAtomicSupported},
      {hipDeviceAttributeIntegrated, p.integrated},
      {hipDeviceAttributeIsMultiGpuBoard, p.isMultiGpuBoard},
      {hipDeviceAttributeKernelExecTimeout, p.kernelExecTimeoutEnabled},
      {hipDeviceAttributeL2CacheSize, p.l2CacheSize},
      {hipDeviceAttributeLocalL1CacheSupported, p.localL1CacheSupported},
      {hipDeviceAttributeLuidDeviceNodeMask, p.luidDeviceNodeMask},
      {hipDeviceAttributeComputeCapabilityMajor, p.major},
      {hipDeviceAttributeManagedMemory, p.managedMemory},
      {hipDeviceAttributeMaxBlocksPerMultiProcessor, p.maxBlocksPerMultiProcessor},
      {hipDeviceAttributeMaxBlockDimX, p.maxThreadsDim[0]},
      {hipDeviceAttributeMaxBlockDimY, p.maxThreadsDim[1]},
      {hipDeviceAttributeMaxBlockDimZ, p.maxThreadsDim[2]},
      {hipDeviceAttributeMaxGridDimX, p.maxGridSize[0]},
      {hipDeviceAttributeMaxGridDimY, p.maxGridSize[1]},
      {hipDeviceAttributeMaxGridDimZ, p.maxGridSize[2]},
      {hipDeviceAttributeMaxSurface1D, p.maxSurface1D},
      {hipDeviceAttributeMaxSurface1DLayered, p.maxSurface1DLayered[0]},
      {hipDeviceAttributeMaxSurface2D, p.maxSurface2D[0]},
      {hipDeviceAttributeMaxSurface2DLayered, p.maxSurface2DLayered[0]},
      {hipDeviceAttributeMaxSurface3D, p.maxSurface3D[0]},
      {hipDeviceAttributeMaxSurfaceCubemap, p.maxSurfaceCubemap},
      {hipDeviceAttributeMaxSurfaceCubemapLayered, p.maxSurfaceCubemapLayered[0]},
      {hipDeviceAttributeMaxTexture1DWidth, p.maxTexture1D},
      {hipDeviceAttributeMaxTexture1DLayered, p.maxTexture1DLayered[0]},
      {hipDeviceAttributeMaxTexture1DLinear, p.maxTexture1DLinear},
      {hipDeviceAttributeMaxTexture1DMipmap, p.maxTexture1DMipmap},
      {hipDeviceAttributeMaxTexture2DWidth, p.maxTexture2D[0]},
      {hipDeviceAttributeMaxTexture2DHeight, p.maxTexture2D[1]},
      {hipDeviceAttributeMaxTexture2DGather, p.maxTexture2DGather[0]},
      {hipDeviceAttributeMaxTexture2DLayered, p.maxTexture2DLayered[0]},
      {hipDeviceAttributeMaxTexture2DLinear, p.maxTexture2DLinear[0]},
      {hipDeviceAttributeMaxTexture2DMipmap, p.maxTexture2DMipmap[0]},
      {hipDeviceAttributeMaxTexture3DWidth, p.maxTexture3D[0]},
      {hipDeviceAttributeMaxTexture3DHeight, p.maxTexture3D[1]},
      {hipDeviceAttributeMaxTexture3DDepth, p.maxTexture3D[2]},
      {hipDeviceAttributeMaxTexture3DAlt, p.maxTexture3DAlt[0]},
      {hipDeviceAttributeMaxTextureCubemap, p.maxTextureCubemap},
      {hipDeviceAttributeMaxTextureCubemapLayered, p.maxTextureCubemapLayered[0]},
      {hipDeviceAttributeMaxThreadsDim, p.maxThreadsDim[0]},
      {hipDeviceAttributeMaxThreadsPerBlock, p.maxThreadsPerBlock},
      {hipDeviceAttributeMaxThreadsPerMultiProcessor, p.maxThreadsPerMultiProcessor},
      {hipDeviceAttributeMaxPitch, p.memPitch},
      {hipDeviceAttributeMemoryBusWidth, p.memoryBusWidth},
      {hipDeviceAttributeMemoryClockRate, p.memoryClockRate},
      {hipDeviceAttributeComputeCapabilityMinor, p.minor},
      {hipDeviceAttributeMultiGpuBoardGroupID, p.multiGpuBoardGroupID},
      {hipDeviceAttributeMultiprocessorCount, p.multiProcessorCount},
      {hipDeviceAttributePageableMemoryAccess, p.pageableMemoryAccess},
      {hipDeviceAttributePageableMemoryAccessUsesHostPageTables,
       p.pageableMemoryAccessUsesHostPageTables},
      {hipDeviceAttributePciBusId, p.pciBusID},
      {hipDeviceAttributePciDeviceId, p.pciDeviceID},
      {hipDeviceAttributePciDomainID, p.pciDomainID},
      {hipDeviceAttributePersistingL2CacheMaxSize, p.persistingL2CacheMaxSize},
      {hipDeviceAttributeMaxRegistersPerBlock, p.regsPerBlock},
      {hipDeviceAttributeMaxRegistersPerMultiprocessor, p.regsPerMultiprocessor},
      {hipDeviceAttributeReservedSharedMemPerBlock, p.reservedSharedMemPerBlock},
      {hipDeviceAttributeMaxSharedMemoryPerBlock, p.sharedMemPerBlock},
      {hipDeviceAttributeSharedMemPerBlockOptin, p.sharedMemPerBlockOptin},
      {hipDeviceAttributeSharedMemPerMultiprocessor, p.sharedMemPerMultiprocessor},
      {hipDeviceAttributeSingleToDoublePrecisionPerfRatio, p.singleToDoublePrecisionPerfRatio},
      {hipDeviceAttributeStreamPrioritiesSupported, p.streamPrioritiesSupported},
      {hipDeviceAttributeSurfaceAlignment, p.surfaceAlignment},
      {hipDeviceAttributeTccDriver, p.tccDriver},
      {hipDeviceAttributeTextureAlignment, p.textureAlignment},
      {hipDeviceAttributeTexturePitchAlignment, p.texturePitchAlignment},
      {hipDeviceAttributeTotalConstantMemory, p.totalConstMem},
      {hipDeviceAttributeTotalGlobalMem, p.totalGlobalMem},
      {hipDeviceAttributeUnifiedAddressing, p.unifiedAddressing},
      {hipDeviceAttributeWarpSize, p.warpSize},
      {hipDeviceAttributeMemoryPoolsSupported, p.memoryPoolsSupported},
      {hipDeviceAttributeVirtualMemoryManagementSupported, 1},
      {hipDeviceAttributeHostRegisterSupported, p.hostRegisterSupported},
      {hipDeviceAttributeMemoryPoolSupportedHandleTypes, p.memoryPoolSupportedHandleTypes},
      {hipDeviceAttributeClockInstructionRate, p.clockInstructionRate},
      {hipDeviceAttributeMaxSharedMemoryPerMultiprocessor, p.maxSharedMemoryPerMultiProcessor},
      {hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc,
       p.cooperativeMultiDeviceUnmatchedFunc},
      {hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim,
       p.cooperativeMultiDeviceUnmatchedGridDim},
      {hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim,
       p.cooperativeMultiDeviceUnmatchedBlockDim},
      {hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem,
       p.cooperativeMultiDeviceUnmatchedSharedMem},
      {hipDeviceAttributeIsLargeBar, p.isLargeBar},
      {hipDeviceAttributeAsicRevision, p.asicRevision},
      {hipDeviceAttributeCanUseStreamWaitValue, 1},
      {hipDeviceAttributeImageSupport, 1},
      {hipDeviceAttributePhysicalMultiProcessorCount, p.multiProcessorCount},
      {hipDeviceAttributeFineGrainSupport, 1},
      {hipDeviceAttributeWallClockRate, p.clockRate},
      {hipDeviceAttributeGcnArch, p.gcnArch},
      {hipDeviceAttributeLuid, 0},
      {hipDeviceAttributeHdpMemFlushCntl, 0},
      {hipDeviceAttributeHdpRegFlushCntl, 0},
  };
  for (const auto& [attribute, value] : values) {
    if (attribute == wanted) return value;
  }
  fail(hipErrorInvalidValue);
}

}  // namespace

hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device) {
  return api([&] {
    deref(value) =
        std::min<size_t>(attribute_value(device_at(device).properties, attribute), INT_MAX);
  });
}
