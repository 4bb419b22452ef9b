// SPDX-License-Identifier: MIT
// Every range of memory that HIP knows, found by any address in it. Use under the runtime's lock.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/api.h"

namespace hip_cpu {

enum class MemoryKind {
  kDevice,
  kPinned,
  kRegistered,
  kManaged,
  kVariable,  // A __device__ or __constant__ variable.
  kManagedVariable,
  kArray,
  kPooled,
  kGraph,
  kMapped,  // By hipMemMap.
};

// What the program has said about one page of managed memory.
struct PageAdvice {
  bool read_mostly = false;
  bool coarse_grained = false;
  int16_t preferred_location = hipInvalidDeviceId;
  int16_t last_prefetch = hipInvalidDeviceId;
  uint32_t accessed_by = 0;  // Bit 0 is the host; bit n + 1 is device n.
};

struct Allocation {
  char* base = nullptr;
  size_t size = 0;
  MemoryKind kind = MemoryKind::kDevice;
  int device = 0;
  unsigned flags = 0;
  std::shared_ptr<void> owner{};  // Keeps the bytes alive. Its type depends on the kind.
  unsigned long long id = 0;
  bool sync_memops = false;
  std::vector<PageAdvice> advice{};  // Empty until first used.

  bool is_host() const { return kind == MemoryKind::kPinned || kind == MemoryKind::kRegistered; }
  bool is_managed() const {
    return kind == MemoryKind::kManaged || kind == MemoryKind::kManagedVariable;
  }
  size_t bytes_from(const void* ptr) const { return base + size - static_cast<const char*>(ptr); }
};

void add_allocation(Allocation allocation);
Allocation remove_allocation(const void* base);
void remove_allocations_of(int device);

// The allocation or device variable that holds this byte; null for pageable or freed memory. The
// result is good while the lock is held.
Allocation* find_allocation(const void* ptr);

// The allocation that starts exactly here; fails with `otherwise` if there is none.
Allocation& allocation_at(const void* base, hipError_t otherwise = hipErrorInvalidValue);

bool overlaps_allocation(const void* ptr, size_t bytes);

// Fails with hipErrorInvalidValue unless a device can reach the whole range.
Allocation& require_device_range(const void* ptr, size_t bytes);

// Fails with hipErrorInvalidValue if this byte of a device range is mapped for reading only.
void require_writable(const void* ptr);

}  // namespace hip_cpu
