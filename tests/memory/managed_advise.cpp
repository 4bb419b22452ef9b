// SPDX-License-Identifier: MIT
// Each kind of hipMemAdvise advice applies to just the range given, until it is withdrawn, and
// never changes what the memory holds.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "kernel_access.h"
#include "managed.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  require_migration();
  unsigned char* managed = nullptr;
  HIPCHECK(hipMallocManaged(&managed, 3 * kPart, hipMemAttachGlobal));
  unsigned char* middle = managed + kPart;

  const struct {
    const char* name;
    hipMemoryAdvise set, unset;
    int device;
    hipMemRangeAttribute attribute;
    int value;
  } cases[] = {
      {"read mostly", hipMemAdviseSetReadMostly, hipMemAdviseUnsetReadMostly, options.device,
       hipMemRangeAttributeReadMostly, 1},
      {"prefer the device", hipMemAdviseSetPreferredLocation, hipMemAdviseUnsetPreferredLocation,
       options.device, hipMemRangeAttributePreferredLocation, options.device},
      {"prefer the host", hipMemAdviseSetPreferredLocation, hipMemAdviseUnsetPreferredLocation,
       hipCpuDeviceId, hipMemRangeAttributePreferredLocation, hipCpuDeviceId},
      {"accessed by the device", hipMemAdviseSetAccessedBy, hipMemAdviseUnsetAccessedBy,
       options.device, hipMemRangeAttributeAccessedBy, options.device},
  };

  for (const auto& advice : cases) {
    describe("%s", advice.name);
    // A runtime may start with advice of its own.
    HIPCHECK(hipMemAdvise(managed, 3 * kPart, advice.unset, advice.device));

    HIPCHECK(hipMemAdvise(middle, kPart, advice.set, advice.device));
    HIPASSERT_EQ(part_attribute(advice.attribute, middle), advice.value);
    HIPASSERT_NE(part_attribute(advice.attribute, middle - kPart), advice.value);
    HIPASSERT_NE(part_attribute(advice.attribute, middle + kPart), advice.value);
    check_shared_with_host(managed, managed, 3 * kPart);

    HIPCHECK(hipMemAdvise(middle, kPart, advice.unset, advice.device));
    HIPASSERT_NE(part_attribute(advice.attribute, middle), advice.value);
  }

  HIPCHECK(hipFree(managed));
  passed();
}
