// SPDX-License-Identifier: MIT
// Set-up and queries that the tests of managed memory share.
#pragma once

#include "test_common.h"

namespace hiplit {

// Advice applies to whole pages. This is a whole number of them on any host.
constexpr size_t kPart = 64 * KiB;

inline void require_managed_memory() {
  if (device_attribute(hipDeviceAttributeManagedMemory) == 0) {
    skipped("the device has no managed memory");
  }
}

inline void require_migration() {
  require_managed_memory();
  if (device_attribute(hipDeviceAttributeConcurrentManagedAccess) == 0) {
    skipped("the device does not migrate managed memory on demand");
  }
}

// The first value of an attribute of the kPart bytes at `part`.
inline int part_attribute(hipMemRangeAttribute attribute, const void* part) {
  int value = -99;
  HIPCHECK(hipMemRangeGetAttribute(&value, sizeof value, attribute, part, kPart));
  return value;
}

}  // namespace hiplit
