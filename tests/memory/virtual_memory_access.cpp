// SPDX-License-Identifier: MIT
// hipMemGetAccess reports what hipMemSetAccess last allowed, separately for each mapping.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipMemGetAccess -- the call under test
 * HIT_END
 */

#include "test_common.h"
#include "virtual_memory.h"

using namespace hiplit;

unsigned long long access_at(const Mapping& mapping, const hipMemLocation& location) {
  unsigned long long flags = 0;  // never the answer here
  HIPCHECK(hipMemGetAccess(&flags, &location, to_device_ptr(mapping.data())));
  return flags;
}

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  require_virtual_memory();
  const hipMemAllocationProp properties = allocation_properties(options.device);
  const size_t bytes = granule_bytes(properties);
  hipMemGenericAllocationHandle_t parts[2] = {};
  for (auto& part : parts) HIPCHECK(hipMemCreate(&part, bytes, &properties, 0));

  {
    const Mapping changed(parts[0], bytes, options.device), other(parts[1], bytes, options.device);
    for (const hipMemAccessFlags flags :
         {hipMemAccessFlagsProtRead, hipMemAccessFlagsProtReadWrite}) {
      describe("flags %d", flags);
      const hipMemAccessDesc access = {properties.location, flags};
      HIPCHECK(hipMemSetAccess(to_device_ptr(changed.data()), bytes, &access, 1));
      HIPASSERT_EQ(access_at(changed, properties.location), flags);
      HIPASSERT_EQ(access_at(other, properties.location), hipMemAccessFlagsProtReadWrite);
    }
  }

  for (const auto part : parts) HIPCHECK(hipMemRelease(part));
  passed();
}
