// SPDX-License-Identifier: MIT
// Data belongs to the physical memory, not the address: after hipMemUnmap, an address shows
// whatever is mapped there next.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipMemAddressReserve -- the call under test
 * HIT_END
 */

#include "routes.h"
#include "test_common.h"
#include "virtual_memory.h"

using namespace hiplit;

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  require_virtual_memory();
  const hipMemAllocationProp properties = allocation_properties(options.device);
  const hipMemAccessDesc access = read_write_access(options.device);
  const size_t bytes = granule_bytes(properties);

  hipMemGenericAllocationHandle_t parts[2] = {};
  for (unsigned i = 0; i < 2; ++i) {
    HIPCHECK(hipMemCreate(&parts[i], bytes, &properties, 0));
    const Mapping elsewhere(parts[i], bytes, options.device);
    HIPCHECK(hipMemcpy(elsewhere.data(), pattern(bytes, i).data(), bytes, hipMemcpyHostToDevice));
  }

  hipDeviceptr_t window = {};
  HIPCHECK(hipMemAddressReserve(&window, bytes, 0, hipDeviceptr_t{}, 0));
  for (const unsigned i : {0, 1, 0}) {
    describe("with part %u mapped", i);
    HIPCHECK(hipMemMap(window, bytes, 0, parts[i], 0));
    HIPCHECK(hipMemSetAccess(window, bytes, &access, 1));
    HIPASSERT_ARRAY(download(to_pointer(window), bytes), pattern(bytes, i));
    HIPCHECK(hipMemUnmap(window, bytes));
  }

  HIPCHECK(hipMemAddressFree(window, bytes));
  for (const hipMemGenericAllocationHandle_t part : parts) HIPCHECK(hipMemRelease(part));
  passed();
}
