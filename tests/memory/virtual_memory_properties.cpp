// SPDX-License-Identifier: MIT
// hipMemGetAllocationPropertiesFromHandle returns the properties that hipMemCreate was given.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipMemGetAllocationPropertiesFromHandle -- the call under test
 * XFAIL: nvidia && hip<6.0 -- HIP's wrapper fills a temporary and never copies it to the caller
 * HIT_END
 */

#include "test_common.h"
#include "virtual_memory.h"

using namespace hiplit;

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  require_virtual_memory();
  const hipMemAllocationProp properties = allocation_properties(options.device);
  hipMemGenericAllocationHandle_t memory = {};
  HIPCHECK(hipMemCreate(&memory, granule_bytes(properties), &properties, 0));

  hipMemAllocationProp found = {};
  found.location.id = -1;
  HIPCHECK(hipMemGetAllocationPropertiesFromHandle(&found, memory));
  HIPASSERT_EQ(found.type, hipMemAllocationTypePinned);
  HIPASSERT_EQ(found.location.type, hipMemLocationTypeDevice);
  HIPASSERT_EQ(found.location.id, options.device);

  HIPCHECK(hipMemRelease(memory));
  passed();
}
