// SPDX-License-Identifier: MIT
// One call can open, or unmap, a range of several mappings, in a reservation of any alignment.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipMemAddressReserve && !amd -- only CUDA documents ranges of several mappings
 * HIT_END
 */

#include "kernel_access.h"
#include "test_common.h"
#include "virtual_memory.h"

using namespace hiplit;

int main(int argc, char** argv) {
  const Options options = init(argc, argv);
  require_virtual_memory();
  const hipMemAllocationProp properties = allocation_properties(options.device);
  const hipMemAccessDesc access = read_write_access(options.device);
  const size_t granule = granule_bytes(properties);

  hipDeviceptr_t range = {};
  HIPCHECK(hipMemAddressReserve(&range, 2 * granule, 4 * GiB, hipDeviceptr_t{}, 0));
  unsigned char* d_start = to_pointer(range);
  HIPASSERT_EQ(reinterpret_cast<uintptr_t>(d_start) % (4 * GiB), 0);
  hipMemGenericAllocationHandle_t parts[2] = {};
  for (auto& part : parts) HIPCHECK(hipMemCreate(&part, granule, &properties, 0));

  // A part that the first round left mapped could not be mapped in the second.
  for (int round = 0; round < 2; ++round) {
    for (size_t i = 0; i < 2; ++i) {
      HIPCHECK(hipMemMap(to_device_ptr(d_start + i * granule), granule, 0, parts[i], 0));
    }
    HIPCHECK(hipMemSetAccess(range, 2 * granule, &access, 1));
    for (size_t i = 0; i < 2; ++i) check_device_memory(d_start + i * granule, KiB);
    HIPCHECK(hipMemUnmap(range, 2 * granule));
  }

  for (const auto part : parts) HIPCHECK(hipMemRelease(part));
  HIPCHECK(hipMemAddressFree(range, 2 * granule));
  passed();
}
