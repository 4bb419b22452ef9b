// SPDX-License-Identifier: MIT
// Every range of memory that HIP knows, found by any address in it. Use under the runtime's lock.
#pragma once

#include <memory>

#include "core/api.h"

namespace hip_cpu {

enum class MemoryKind {
  kDevice,
  kPinned,
  kRegistered,
  kManaged,
  kVariable,  // A __device__ or __constant__ variable.
  kManagedVariable,
  kPooled,
  kGraph,
  kMapped,  // By hipMemMap.
};

struct Allocation {
  char* base = nullptr;
  size_t size = 0;
  MemoryKind kind = MemoryKind::kDevice;
  int device = 0;
  unsigned flags = 0;
  std::shared_ptr<void> owner;  // Keeps the bytes alive. Its type depends on the kind.
  unsigned long long id = 0;
  bool sync_memops = false;

  bool is_host() const { return kind == MemoryKind::kPinned || kind == MemoryKind::kRegistered; }
  bool is_managed() const {
    return kind == MemoryKind::kManaged || kind == MemoryKind::kManagedVariable;
  }
  size_t bytes_from(const void* ptr) const { return base + size - static_cast<const char*>(ptr); }
};

void add_allocation(Allocation allocation);
void remove_allocation(const void* base);
void remove_allocations_of(int device);

// The allocation or device variable that holds this byte; null for pageable or freed memory. The
// result is good until the next call of a function in this file.
Allocation* find_allocation(const void* ptr);

// The allocation that starts exactly here; fails with `otherwise` if there is none.
Allocation& allocation_at(const void* base, hipError_t otherwise = hipErrorInvalidValue);

bool overlaps_allocation(const void* ptr, size_t bytes);

// Fails with hipErrorInvalidValue unless a device can reach the whole range.
Allocation& require_device_range(const void* ptr, size_t bytes);

}  // namespace hip_cpu
