// SPDX-License-Identifier: MIT
// Set-up and queries that the tests of memory pools share.
#pragma once

#include "test_common.h"

namespace hiplit {

inline void require_pools() {
  if (device_attribute(hipDeviceAttributeMemoryPoolsSupported) == 0) {
    skipped("the device has no memory pools");
  }
}

inline hipMemPoolProps pool_properties(int device) {
  hipMemPoolProps properties = {};
  properties.allocType = hipMemAllocationTypePinned;
  properties.location.type = hipMemLocationTypeDevice;
  properties.location.id = device;
  return properties;
}

// A new pool that keeps up to `release_threshold` bytes when it could give them back.
inline hipMemPool_t create_pool(int device, uint64_t release_threshold = 0) {
  const hipMemPoolProps properties = pool_properties(device);
  hipMemPool_t pool = nullptr;
  HIPCHECK(hipMemPoolCreate(&pool, &properties));
  HIPASSERT_NE(pool, nullptr);
  HIPCHECK(hipMemPoolSetAttribute(pool, hipMemPoolAttrReleaseThreshold, &release_threshold));
  return pool;
}

// An attribute that counts bytes.
inline uint64_t pool_bytes(hipMemPool_t pool, hipMemPoolAttr attribute) {
  constexpr uint64_t kUnwritten = 0xCDCDCDCDCDCDCDCD;
  uint64_t bytes = kUnwritten;
  HIPCHECK(hipMemPoolGetAttribute(pool, attribute, &bytes));
  HIPASSERT_NE(bytes, kUnwritten);
  return bytes;
}

}  // namespace hiplit
