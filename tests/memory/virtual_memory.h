// SPDX-License-Identifier: MIT
// Set-up that the tests of virtual memory management share.
#pragma once

#include "hip_versions.h"

namespace hiplit {

inline hipMemAllocationProp allocation_properties(int device) {
  hipMemAllocationProp properties = {};
  properties.type = hipMemAllocationTypePinned;
  properties.location.type = hipMemLocationTypeDevice;
  properties.location.id = device;
  return properties;
}

// The unit of every size and address.
inline size_t granule_bytes(const hipMemAllocationProp& properties) {
  size_t bytes = 0;
  HIPCHECK(hipMemGetAllocationGranularity(&bytes, &properties, hipMemAllocationGranularityMinimum));
  HIPASSERT_GT(bytes, 0);
  return bytes;
}

inline hipMemAccessDesc read_write_access(int device) {
  hipMemAccessDesc access = {};
  access.location = allocation_properties(device).location;
  access.flags = hipMemAccessFlagsProtReadWrite;
  return access;
}

// Physical memory, mapped for reading and writing at a new address for as long as this lives.
class Mapping {
 public:
  Mapping(hipMemGenericAllocationHandle_t memory, size_t bytes, int device) : bytes_(bytes) {
    const hipMemAccessDesc access = read_write_access(device);
    HIPCHECK(hipMemAddressReserve(&address_, bytes, 0, hipDeviceptr_t{}, 0));
    HIPCHECK(hipMemMap(address_, bytes, 0, memory, 0));
    HIPCHECK(hipMemSetAccess(address_, bytes, &access, 1));
  }
  Mapping(const Mapping&) = delete;
  Mapping& operator=(const Mapping&) = delete;
  ~Mapping() {
    HIPCHECK(hipDeviceSynchronize());
    HIPCHECK(hipMemUnmap(address_, bytes_));
    HIPCHECK(hipMemAddressFree(address_, bytes_));
  }

  unsigned char* data() const { return to_pointer(address_); }

 private:
  hipDeviceptr_t address_ = {};
  size_t bytes_;
};

}  // namespace hiplit
