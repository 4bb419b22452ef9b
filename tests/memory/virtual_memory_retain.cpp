// SPDX-License-Identifier: MIT
// hipMemRetainAllocationHandle finds the physical memory behind an address, and keeps it alive
// after its first handle is released.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipMemRetainAllocationHandle -- the call under test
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
  const size_t bytes = granule_bytes(properties);
  const Bytes data = pattern(bytes);

  hipMemGenericAllocationHandle_t created = {}, retained = {};
  HIPCHECK(hipMemCreate(&created, bytes, &properties, 0));
  {
    const Mapping first(created, bytes, options.device);
    HIPCHECK(hipMemcpy(first.data(), data.data(), bytes, hipMemcpyHostToDevice));
    HIPCHECK(hipMemRetainAllocationHandle(&retained, first.data()));
    HIPASSERT_EQ(retained, created);
  }
  HIPCHECK(hipMemRelease(created));

  {
    const Mapping second(retained, bytes, options.device);
    HIPASSERT_ARRAY(download(second.data(), bytes), data);
  }
  HIPCHECK(hipMemRelease(retained));
  passed();
}
