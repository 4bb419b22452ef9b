// SPDX-License-Identifier: MIT
// Shows whether memory was really taken and really given back.
#pragma once

#include "test_common.h"

namespace hiplit {

// A test that reads this must be tagged `exclusive`.
inline size_t free_device_bytes() {
  size_t free_bytes = 0, total_bytes = 0;
  HIPCHECK(hipMemGetInfo(&free_bytes, &total_bytes));
  HIPASSERT_GT(total_bytes, 0);
  return free_bytes;
}

// Too large for the blocks that runtimes keep to serve small allocations.
constexpr size_t kLeakBytes = 8 * MiB;

// `cycle()` must allocate and free at least kLeakBytes of device memory.
template <typename Cycle>
void check_no_leak(Cycle cycle) {
  constexpr int kCycles = 12;  // enough to show a leak in one cycle of four
  cycle();                     // A first use may set up things that stay.
  const size_t free_before = free_device_bytes();
  for (int i = 0; i < kCycles; ++i) cycle();
  HIPASSERT_GE(free_device_bytes() + 2 * kLeakBytes, free_before);
}

// Whether the address is in memory that HIP allocated or registered. For any other, a runtime may
// return an error or empty attributes.
inline bool is_known_to_hip(const void* address) {
  hipPointerAttribute_t attributes = {};
  const hipError_t status = hipPointerGetAttributes(&attributes, address);
  if (status == hipSuccess) return attributes.devicePointer != nullptr;
  HIPCHECK_ERROR(status, hipErrorInvalidValue);
  return false;
}

}  // namespace hiplit
