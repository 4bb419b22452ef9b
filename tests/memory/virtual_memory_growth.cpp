// SPDX-License-Identifier: MIT
// A buffer in a reserved address range grows in place as physical memory is mapped behind it, and a
// kernel can work across the seam.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipMemAddressReserve -- the call under test
 * HIT_END
 */

#include "kernel_access.h"
#include "test_common.h"
#include "virtual_memory.h"

using namespace hiplit;

constexpr size_t kEdge = KiB;  // what is used on each side of the seam

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  require_virtual_memory();
  const hipMemAllocationProp properties = allocation_properties(options.device);
  const hipMemAccessDesc access = read_write_access(options.device);

  size_t minimum = 0, granule = 0;
  HIPCHECK(
      hipMemGetAllocationGranularity(&minimum, &properties, hipMemAllocationGranularityMinimum));
  HIPCHECK(hipMemGetAllocationGranularity(&granule, &properties,
                                          hipMemAllocationGranularityRecommended));
  HIPASSERT_GE(minimum, kEdge);
  HIPASSERT_GE(granule, minimum);
  HIPASSERT_EQ(granule % minimum, 0);

  hipDeviceptr_t range = {};
  HIPCHECK(hipMemAddressReserve(&range, 2 * granule, granule, hipDeviceptr_t{}, 0));
  unsigned char* d_start = to_pointer(range);
  HIPASSERT_NE(d_start, nullptr);
  HIPASSERT_EQ(reinterpret_cast<uintptr_t>(d_start) % granule, 0);
  unsigned char* d_edges = d_start + granule - kEdge;

  const Bytes data = pattern(2 * kEdge);
  hipMemGenericAllocationHandle_t parts[2] = {};
  for (size_t i = 0; i < 2; ++i) {
    const hipDeviceptr_t address = to_device_ptr(d_start + i * granule);
    HIPCHECK(hipMemCreate(&parts[i], granule, &properties, 0));
    HIPCHECK(hipMemMap(address, granule, 0, parts[i], 0));
    // A new mapping allows nothing.
    HIPCHECK(hipMemSetAccess(address, granule, &access, 1));
    HIPCHECK(hipMemcpy(d_edges + i * kEdge, &data[i * kEdge], kEdge, hipMemcpyHostToDevice));
  }

  invert_on_device(d_edges, 2 * kEdge);
  const Bytes expected = inverted(data);
  for (size_t i = 0; i < 2; ++i) {
    describe("part %zu", i);
    HIPASSERT_ARRAY(download(d_edges + i * kEdge, kEdge), view(&expected[i * kEdge], kEdge));
    HIPCHECK(hipMemUnmap(to_device_ptr(d_start + i * granule), granule));
    HIPCHECK(hipMemRelease(parts[i]));
  }
  HIPCHECK(hipMemAddressFree(range, 2 * granule));
  passed();
}
