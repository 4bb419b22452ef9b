// SPDX-License-Identifier: MIT
// Accounting: what each device has handed out, and whether the host can bear more.
#pragma once

#include <cstddef>

#include "device/device.h"

namespace hip_cpu {

// A share of a device's memory, held until destruction. Only making one needs the runtime's lock.
class Charge {
 public:
  // Fails with hipErrorOutOfMemory. A null device means host memory, which has no fixed budget.
  Charge(const Device* device, size_t bytes);
  ~Charge();
  Charge(const Charge&) = delete;
  Charge& operator=(const Charge&) = delete;

 private:
  const Device* device_;
  size_t bytes_;
};

size_t free_memory(const Device& device);
bool fits(const Device& device, size_t bytes);

// Call before touching `step` new bytes, on the way to touching `remaining`. Fails with
// hipErrorOutOfMemory where going on would risk the kernel's out-of-memory killer.
void require_host_memory(size_t step, size_t remaining);

}  // namespace hip_cpu
