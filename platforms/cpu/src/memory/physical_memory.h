// SPDX-License-Identifier: MIT
// The physical memory of virtual memory management: an anonymous file, which can be mapped at any
// number of addresses and passed to another process. Use under the runtime's lock.
#pragma once

#include <unistd.h>

#include <memory>

#include "memory/budget.h"

struct ihipMemGenericAllocationHandle {
  ihipMemGenericAllocationHandle(const hipMemAllocationProp& requested, size_t bytes)
      : properties(requested),
        size(bytes),
        charge(&hip_cpu::device_at(requested.location), bytes) {}
  ~ihipMemGenericAllocationHandle() { close(file); }

  const hipMemAllocationProp properties;
  const size_t size;
  const hip_cpu::Charge charge;
  int file = -1;
  size_t references = 0;  // The program's. Mappings keep the memory alive without one.
};

namespace hip_cpu {

using PhysicalMemory = ihipMemGenericAllocationHandle;
using PhysicalMemoryPtr = std::shared_ptr<PhysicalMemory>;

// A whole number of pages on every processor that Linux supports.
constexpr size_t kMappingGranularity = 64 << 10;

PhysicalMemoryPtr physical_memory_at(hipMemGenericAllocationHandle_t handle);

// Gives the program one more reference.
hipMemGenericAllocationHandle_t retain(const PhysicalMemoryPtr& memory);

}  // namespace hip_cpu
