// SPDX-License-Identifier: MIT
// What a device says about itself. Whatever is not set here is 0: absent or not applicable.
#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstring>
#include <initializer_list>

#include "core/settings.h"
#include "device/device.h"

using namespace hip_cpu;

namespace {

void set_all(int* field, std::initializer_list<int> values) {
  std::copy(values.begin(), values.end(), field);
}

void describe_identity(hipDeviceProp_t& p, int physical_index) {
  std::snprintf(p.name, sizeof p.name, "hiplit CPU device");
  std::snprintf(p.gcnArchName, sizeof p.gcnArchName, "cpu");
  std::snprintf(p.uuid.bytes, sizeof p.uuid.bytes, "hiplit-cpu-%04x", physical_index & 0xffff);
  p.pciBusID = physical_index + 1;
  p.major = 9;  // Programs gate features on this; AMD's wave64 GPUs report 9.
  p.computeMode = hipComputeModeDefault;
}

void describe_execution(hipDeviceProp_t& p) {
  p.multiProcessorCount = settings().cores;
  p.warpSize = settings().warp_size;
  p.maxThreadsPerBlock = kMaxThreadsPerBlock;
  set_all(p.maxThreadsDim, {kMaxThreadsPerBlock, kMaxThreadsPerBlock, kMaxThreadsPerBlock});
  set_all(p.maxGridSize, {INT_MAX, 65536, 65536});
  p.maxThreadsPerMultiProcessor = kMaxThreadsPerMultiprocessor;
  p.maxBlocksPerMultiProcessor = kMaxBlocksPerMultiprocessor;
  p.regsPerBlock = p.regsPerMultiprocessor = 65536;
  p.clockRate = p.clockInstructionRate = 1'000'000;  // In kHz: device clocks count nanoseconds.
  p.singleToDoublePrecisionPerfRatio = 2;
  p.concurrentKernels = p.deviceOverlap = p.streamPrioritiesSupported = p.cooperativeLaunch = 1;
  p.asyncEngineCount = 2;

  hipDeviceArch_t& arch = p.arch;
  arch.hasGlobalInt32Atomics = arch.hasGlobalInt64Atomics = arch.hasGlobalFloatAtomicExch = 1;
  arch.hasSharedInt32Atomics = arch.hasSharedInt64Atomics = arch.hasSharedFloatAtomicExch = 1;
  arch.hasFloatAtomicAdd = arch.hasDoubles = arch.hasFunnelShift = arch.has3dGrid = 1;
  arch.hasWarpVote = arch.hasWarpBallot = arch.hasWarpShuffle = 1;
  arch.hasThreadFenceSystem = arch.hasSyncThreadsExt = 1;
}

void describe_memory(hipDeviceProp_t& p) {
  p.totalGlobalMem = settings().device_memory;
  p.totalConstMem = 64 << 10;
  p.memPitch = INT_MAX;
  p.sharedMemPerBlock = p.sharedMemPerBlockOptin = kSharedMemoryPerBlock;
  p.sharedMemPerMultiprocessor = p.maxSharedMemoryPerMultiProcessor = kSharedMemoryPerBlock;
  // Nominal figures, for programs that divide by them: two channels of DDR4-3200.
  p.memoryClockRate = 1'600'000;
  p.memoryBusWidth = 128;
  p.l2CacheSize = 1 << 20;
  p.globalL1CacheSupported = p.localL1CacheSupported = 1;
  p.unifiedAddressing = p.canMapHostMemory = p.canUseHostPointerForRegisteredMem = 1;
  p.hostRegisterSupported = p.hostNativeAtomicSupported = 1;
  p.managedMemory = p.concurrentManagedAccess = p.directManagedMemAccessFromHost = 1;
  p.memoryPoolsSupported = 1;
}

void describe_textures(hipDeviceProp_t& p) {
  p.textureAlignment = 256;
  p.texturePitchAlignment = 32;
  p.maxTexture1D = 131072;
  p.maxTexture1DLinear = 1 << 28;
  set_all(p.maxTexture1DLayered, {32768, 2048});
  set_all(p.maxTexture2D, {131072, 65536});
  set_all(p.maxTexture2DLinear, {131072, 65536, 1 << 21});
  set_all(p.maxTexture2DGather, {32768, 32768});
  set_all(p.maxTexture2DLayered, {32768, 32768, 2048});
  set_all(p.maxTexture3D, {16384, 16384, 16384});
  set_all(p.maxTexture3DAlt, {16384, 16384, 16384});
}

}  // namespace

hipDeviceProp_t hip_cpu::describe_device(int physical_index) {
  hipDeviceProp_t properties;
  std::memset(&properties, 0, sizeof properties);  // Padding too: programs compare with memcmp.
  describe_identity(properties, physical_index);
  describe_execution(properties);
  describe_memory(properties);
  describe_textures(properties);
  return properties;
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  return api([&] { deref(properties) = device_at(device).properties; });
}

hipError_t hipDeviceComputeCapability(int* major, int* minor, hipDevice_t device) {
  return api([&] {
    deref(major) = device_at(device).properties.major;
    deref(minor) = device_at(device).properties.minor;
  });
}

hipError_t hipDeviceGetName(char* name, int length, hipDevice_t device) {
  return api([&] {
    require(name != nullptr && length > 0);
    std::snprintf(name, length, "%s", device_at(device).properties.name);
  });
}

hipError_t hipDeviceGetUuid(hipUUID* uuid, hipDevice_t device) {
  return api([&] { deref(uuid) = device_at(device).properties.uuid; });
}

hipError_t hipDeviceGetPCIBusId(char* busId, int length, int device) {
  return api([&] {
    require(busId != nullptr && length > 0);
    const int bus = device_at(device).properties.pciBusID;
    require(std::snprintf(busId, length, "0000:%02x:00.0", bus) < length);
  });
}

hipError_t hipDeviceTotalMem(size_t* bytes, hipDevice_t device) {
  return api([&] { deref(bytes) = device_at(device).properties.totalGlobalMem; });
}
