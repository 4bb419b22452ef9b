// SPDX-License-Identifier: MIT
// Linear and pitched device memory.
#include "graph/capture.h"
#include "memory/block.h"
#include "memory/pool.h"
#include "memory/sizes.h"

using namespace hip_cpu;

namespace {

constexpr size_t kPitchAlignment = 256;

hipPitchedPtr allocate_pitched(const hipExtent& extent) {
  const size_t pitch = round_up(extent.width, kPitchAlignment);
  void* ptr = allocate(MemoryKind::kDevice, volume({pitch, extent.height, extent.depth}));
  return {ptr, ptr != nullptr ? pitch : 0, extent.width, extent.height};
}

}  // namespace

hipError_t hipExtMallocWithFlags(void** ptr, size_t bytes, unsigned flags) {
  return api([&] {
    deref(ptr) = nullptr;
    require(flags <= hipDeviceMallocContiguous);
    require(flags != hipMallocSignalMemory || bytes == sizeof(uint64_t));
    *ptr = allocate(MemoryKind::kDevice, bytes, flags);
  });
}

hipError_t hipMalloc(void** ptr, size_t bytes) {
  return hipExtMallocWithFlags(ptr, bytes, hipDeviceMallocDefault);
}

hipError_t hipMallocPitch(void** ptr, size_t* pitch, size_t width, size_t height) {
  return api([&] {
    require(ptr != nullptr && pitch != nullptr);
    *ptr = nullptr;
    const hipPitchedPtr pitched = allocate_pitched({width, height, 1});
    *ptr = pitched.ptr;
    *pitch = pitched.pitch;
  });
}

hipError_t hipMemAllocPitch(hipDeviceptr_t* ptr, size_t* pitch, size_t width, size_t height,
                            unsigned elementBytes) {
  return api([&] {
    require(elementBytes == 4 || elementBytes == 8 || elementBytes == 16);
    require(width != 0 && height != 0);
    require_success(hipMallocPitch(ptr, pitch, width, height));
  });
}

hipError_t hipMalloc3D(hipPitchedPtr* pitched, hipExtent extent) {
  return api([&] {
    deref(pitched) = {};
    *pitched = allocate_pitched(extent);
  });
}

hipError_t hipFree(void* ptr) {
  return api([&] {
    current_device().state.active = true;  // hipFree(nullptr) is the customary way to start HIP.
    if (ptr == nullptr) return;
    const MemoryKind kind = allocation_at(ptr).kind;
    if (kind == MemoryKind::kDevice || kind == MemoryKind::kManaged) return deallocate(ptr);
    require(kind == MemoryKind::kPooled || kind == MemoryKind::kGraph);
    refuse_unsafe_call_during_capture();
    wait_for_all_devices();
    free_in_order(ptr, nullptr);
    release_pool_memory_over_threshold();
  });
}

hipError_t hipMemGetInfo(size_t* freeBytes, size_t* totalBytes) {
  return api([&] {
    give(freeBytes, free_memory(current_device()));
    give(totalBytes, current_device().properties.totalGlobalMem);
  });
}
