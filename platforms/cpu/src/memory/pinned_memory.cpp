// SPDX-License-Identifier: MIT
// Pinned and registered host memory. Nothing is really locked: what matters is that HIP knows the
// range, so that copies of it are asynchronous and checked.
#include <sys/mman.h>
#include <unistd.h>

#include "graph/capture.h"
#include "memory/block.h"
#include "memory/sizes.h"

using namespace hip_cpu;

namespace {

// msync does nothing to ordinary memory, but fails if a page of the range does not exist.
bool is_mapped_by_host(void* ptr, size_t bytes) {
  const size_t into_page = reinterpret_cast<uintptr_t>(ptr) % sysconf(_SC_PAGESIZE);
  return bytes <= PTRDIFF_MAX &&
         msync(static_cast<char*>(ptr) - into_page, bytes + into_page, MS_ASYNC) == 0;
}

}  // namespace

hipError_t hipHostMalloc(void** ptr, size_t bytes, unsigned flags) {
  return api([&] {
    constexpr unsigned kCoherence = hipHostMallocCoherent | hipHostMallocNonCoherent;
    deref(ptr) = nullptr;
    require_flags(flags, hipHostMallocPortable | hipHostMallocMapped | hipHostMallocWriteCombined |
                             hipHostMallocNumaUser | kCoherence);
    require((flags & kCoherence) != kCoherence);
    *ptr = allocate(MemoryKind::kPinned, bytes, flags);
  });
}

hipError_t hipHostAlloc(void** ptr, size_t bytes, unsigned flags) {
  return hipHostMalloc(ptr, bytes, flags);
}

hipError_t hipMallocHost(void** ptr, size_t bytes) {
  return hipHostMalloc(ptr, bytes, hipHostMallocDefault);
}

hipError_t hipMemAllocHost(void** ptr, size_t bytes) { return hipMallocHost(ptr, bytes); }

hipError_t hipHostFree(void* ptr) {
  return api([&] {
    if (ptr == nullptr) return;
    require(allocation_at(ptr).kind == MemoryKind::kPinned);
    deallocate(ptr);
  });
}

hipError_t hipFreeHost(void* ptr) { return hipHostFree(ptr); }

hipError_t hipHostRegister(void* ptr, size_t bytes, unsigned flags) {
  return api([&] {
    require_flags(flags, hipHostRegisterPortable | hipHostRegisterMapped | hipHostRegisterIoMemory |
                             hipHostRegisterReadOnly);
    require(ptr != nullptr && bytes != 0 && is_mapped_by_host(ptr, bytes));
    const Allocation* known = find_allocation(ptr);
    require(known == nullptr || known->kind == MemoryKind::kRegistered);
    require(!overlaps_allocation(ptr, bytes), hipErrorHostMemoryAlreadyRegistered);
    refuse_unsafe_call_during_capture();
    add_allocation(
        {static_cast<char*>(ptr), bytes, MemoryKind::kRegistered, current_device().ordinal, flags});
  });
}

hipError_t hipHostUnregister(void* ptr) {
  return api([&] {
    require(ptr != nullptr);
    require(allocation_at(ptr, hipErrorHostMemoryNotRegistered).kind == MemoryKind::kRegistered,
            hipErrorHostMemoryNotRegistered);
    refuse_unsafe_call_during_capture();
    wait_for_all_devices();
    remove_allocation(ptr);
  });
}

hipError_t hipHostGetDevicePointer(void** devicePtr, void* hostPtr, unsigned flags) {
  return api([&] {
    const Allocation& allocation = deref(find_allocation(hostPtr));
    require(flags == 0 && (allocation.is_host() || allocation.is_managed()));
    deref(devicePtr) = hostPtr;
  });
}

hipError_t hipHostGetFlags(unsigned* flags, void* hostPtr) {
  return api([&] {
    const Allocation& allocation = deref(find_allocation(hostPtr));
    require(allocation.is_host());
    deref(flags) = allocation.flags;
  });
}
