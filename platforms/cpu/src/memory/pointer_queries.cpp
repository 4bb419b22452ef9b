// SPDX-License-Identifier: MIT
// Questions about a pointer.

#include "device/device.h"
#include "memory/allocation.h"
#include "memory/pool.h"

using namespace hip_cpu;

namespace {

hipPointerAttribute_t describe_pointer(const Allocation& allocation, const void* ptr) {
  hipPointerAttribute_t attributes{};
  attributes.type = allocation.is_managed() ? hipMemoryTypeManaged
                    : allocation.is_host()  ? hipMemoryTypeHost
                                            : hipMemoryTypeDevice;
  attributes.device = allocation.device;
  attributes.devicePointer = const_cast<void*>(ptr);
  attributes.hostPointer =
      attributes.type == hipMemoryTypeDevice ? nullptr : attributes.devicePointer;
  attributes.isManaged = allocation.is_managed();
  attributes.allocationFlags = allocation.flags;
  return attributes;
}

template <class T>
void store_as(void* value, T result) {
  deref(static_cast<T*>(value)) = result;
}

void read_pointer_attribute(void* value, hipPointer_attribute attribute, const void* ptr) {
  const Allocation& allocation = deref(find_allocation(ptr));
  const hipPointerAttribute_t described = describe_pointer(allocation, ptr);
  switch (attribute) {
    case HIP_POINTER_ATTRIBUTE_CONTEXT:
      return store_as<hipCtx_t>(value, primary_context(device_at(allocation.device)));
    case HIP_POINTER_ATTRIBUTE_MEMORY_TYPE:
      return store_as<unsigned>(value, described.type);
    case HIP_POINTER_ATTRIBUTE_DEVICE_POINTER:
      return store_as<void*>(value, described.devicePointer);
    case HIP_POINTER_ATTRIBUTE_HOST_POINTER:
      return store_as<void*>(value, described.hostPointer);
    case HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS:
      return store_as<unsigned>(value, allocation.sync_memops);
    case HIP_POINTER_ATTRIBUTE_BUFFER_ID:
      return store_as<unsigned long long>(value, allocation.id);
    case HIP_POINTER_ATTRIBUTE_IS_MANAGED:
      return store_as<unsigned>(value, described.isManaged);
    case HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL:
      return store_as<int>(value, allocation.device);
    case HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR:
      return store_as<void*>(value, allocation.base);
    case HIP_POINTER_ATTRIBUTE_RANGE_SIZE:
      return store_as<size_t>(value, allocation.size);
    case HIP_POINTER_ATTRIBUTE_MAPPED:
      return store_as<unsigned>(value, 1);
    case HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS:
      return store_as<unsigned>(value, allocation.kind == MemoryKind::kMapped
                                           ? allocation.flags
                                           : unsigned{hipMemAccessFlagsProtReadWrite});
    case HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE:
      return store_as<hipMemPool_t>(value, pool_of(allocation));
    case HIP_POINTER_ATTRIBUTE_P2P_TOKENS:
    case HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE:
    case HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES:
    case HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE:
      fail(hipErrorNotSupported);
  }
  fail(hipErrorInvalidValue);
}

}  // namespace

hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* ptr) {
  return api([&] {
    // HIP documents an error for pageable memory. Some programs look only at the type.
    deref(attributes) = {};
    attributes->type = hipMemoryTypeUnregistered;
    attributes->device = hipInvalidDeviceId;
    *attributes = describe_pointer(deref(find_allocation(ptr)), ptr);
  });
}

hipError_t hipDrvPointerGetAttributes(unsigned count, hipPointer_attribute* attributes,
                                      void** values, hipDeviceptr_t ptr) {
  return api([&] {
    require(count != 0 && attributes != nullptr && values != nullptr);
    for (unsigned i = 0; i < count; ++i) read_pointer_attribute(values[i], attributes[i], ptr);
  });
}

hipError_t hipPointerGetAttribute(void* value, hipPointer_attribute attribute, hipDeviceptr_t ptr) {
  return hipDrvPointerGetAttributes(1, &attribute, &value, ptr);
}

// Synchronous copies and fills always wait here, so the setting is only remembered.
hipError_t hipPointerSetAttribute(const void* value, hipPointer_attribute attribute,
                                  hipDeviceptr_t ptr) {
  return api([&] {
    require(attribute == HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS);
    deref(find_allocation(ptr)).sync_memops = deref(static_cast<const unsigned*>(value)) != 0;
  });
}

hipError_t hipMemGetAddressRange(hipDeviceptr_t* base, size_t* bytes, hipDeviceptr_t ptr) {
  return api([&] {
    const Allocation* allocation = find_allocation(ptr);
    require(allocation != nullptr, hipErrorNotFound);
    give(base, allocation->base);
    give(bytes, allocation->size);
  });
}

hipError_t hipMemPtrGetInfo(void* ptr, size_t* bytes) {
  return api([&] { deref(bytes) = deref(find_allocation(ptr)).size; });
}
