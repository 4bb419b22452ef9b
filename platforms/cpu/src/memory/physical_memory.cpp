// SPDX-License-Identifier: MIT
#include "memory/physical_memory.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <vector>

#include "core/handles.h"
#include "memory/block.h"

using namespace hip_cpu;

namespace {

using PhysicalHandles = Handles<PhysicalMemory>;

void check_properties(const hipMemAllocationProp& properties) {
  require(properties.type == hipMemAllocationTypePinned);
  device_at(properties.location, hipErrorInvalidDevice);
}

void write_poison(const PhysicalMemory& memory) {
  const Unlocked unlocked;
  const std::vector<unsigned char> poison(kMappingGranularity, kPoison);
  for (size_t done = 0; done < memory.size; done += poison.size()) {
    require_host_memory(poison.size(), memory.size - done);
    require(write(memory.file, poison.data(), poison.size()) == kMappingGranularity,
            hipErrorOutOfMemory);
  }
}

}  // namespace

PhysicalMemoryPtr hip_cpu::physical_memory_at(hipMemGenericAllocationHandle_t handle) {
  return PhysicalHandles::get(handle);
}

hipMemGenericAllocationHandle_t hip_cpu::retain(const PhysicalMemoryPtr& memory) {
  ++memory->references;
  return PhysicalHandles::add(memory);
}

hipError_t hipMemGetAllocationGranularity(size_t* granularity,
                                          const hipMemAllocationProp* properties,
                                          hipMemAllocationGranularity_flags option) {
  return api([&] {
    check_properties(deref(properties));
    require_flags(option, hipMemAllocationGranularityRecommended);
    deref(granularity) = kMappingGranularity;
  });
}

hipError_t hipMemCreate(hipMemGenericAllocationHandle_t* handle, size_t bytes,
                        const hipMemAllocationProp* properties, unsigned long long flags) {
  return api([&] {
    require(handle != nullptr && bytes != 0 && bytes % kMappingGranularity == 0 && flags == 0);
    check_properties(deref(properties));
    require((properties->requestedHandleType & ~hipMemHandleTypePosixFileDescriptor) == 0,
            hipErrorNotSupported);
    const auto memory = std::make_shared<PhysicalMemory>(*properties, bytes);
    memory->file = memfd_create("hip-memory", MFD_CLOEXEC);
    require(memory->file >= 0, hipErrorOutOfMemory);
    write_poison(*memory);
    *handle = retain(memory);
  });
}

hipError_t hipMemRelease(hipMemGenericAllocationHandle_t handle) {
  return api([&] {
    if (--physical_memory_at(handle)->references == 0) PhysicalHandles::remove(handle);
  });
}

hipError_t hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp* properties,
                                                   hipMemGenericAllocationHandle_t handle) {
  return api([&] { deref(properties) = physical_memory_at(handle)->properties; });
}

hipError_t hipMemExportToShareableHandle(void* shareable, hipMemGenericAllocationHandle_t handle,
                                         hipMemAllocationHandleType type,
                                         unsigned long long flags) {
  return api([&] {
    int& descriptor = deref(static_cast<int*>(shareable));
    require(type == hipMemHandleTypePosixFileDescriptor && flags == 0);
    require(physical_memory_at(handle)->properties.requestedHandleType == type);
    descriptor = dup(handle->file);
    require(descriptor >= 0, hipErrorOperatingSystem);
  });
}

// As in CUDA and HIP 7, `shareable` is the descriptor itself, cast to a pointer.
hipError_t hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t* handle, void* shareable,
                                           hipMemAllocationHandleType type) {
  return api([&] {
    const auto descriptor = static_cast<int>(reinterpret_cast<intptr_t>(shareable));
    struct stat status = {};
    require(handle != nullptr && type == hipMemHandleTypePosixFileDescriptor);
    require(fstat(descriptor, &status) == 0 && status.st_size != 0 &&
            status.st_size % kMappingGranularity == 0);
    hipMemAllocationProp properties{};
    properties.type = hipMemAllocationTypePinned;
    properties.requestedHandleType = type;
    properties.location = {hipMemLocationTypeDevice, current_device().ordinal};
    const auto memory = std::make_shared<PhysicalMemory>(properties, status.st_size);
    memory->file = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    require(memory->file >= 0, hipErrorOperatingSystem);
    *handle = retain(memory);
  });
}
