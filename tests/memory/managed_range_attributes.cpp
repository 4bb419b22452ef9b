// SPDX-License-Identifier: MIT
// hipMemRangeGetAttributes answers several questions at once, and reports a value only if the whole
// range shares it.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "managed.h"
#include "test_common.h"

using namespace hiplit;

// Whether the range is read mostly, where it prefers to be, and where it was last prefetched to.
std::vector<int> query(const void* range, size_t bytes) {
  hipMemRangeAttribute attributes[] = {hipMemRangeAttributeReadMostly,
                                       hipMemRangeAttributePreferredLocation,
                                       hipMemRangeAttributeLastPrefetchLocation};
  std::vector<int> values = poisoned<int>(3);
  void* outputs[] = {&values[0], &values[1], &values[2]};
  size_t sizes[] = {sizeof(int), sizeof(int), sizeof(int)};
  HIPCHECK(hipMemRangeGetAttributes(outputs, sizes, attributes, 3, range, bytes));
  return values;
}

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  require_migration();
  unsigned char* managed = nullptr;
  HIPCHECK(hipMallocManaged(&managed, 2 * kPart, hipMemAttachGlobal));
  unsigned char* second = managed + kPart;

  HIPCHECK(hipMemPrefetchAsync(managed, kPart, options.device, nullptr));
  HIPCHECK(hipMemPrefetchAsync(second, kPart, hipCpuDeviceId, nullptr));
  HIPCHECK(hipDeviceSynchronize());
  HIPCHECK(hipMemAdvise(managed, kPart, hipMemAdviseSetReadMostly, options.device));
  HIPCHECK(hipMemAdvise(managed, kPart, hipMemAdviseSetPreferredLocation, hipCpuDeviceId));
  HIPCHECK(hipMemAdvise(second, kPart, hipMemAdviseSetPreferredLocation, options.device));

  const int of_first[] = {1, hipCpuDeviceId, options.device};
  const int of_second[] = {0, options.device, hipCpuDeviceId};
  const int of_both[] = {0, hipInvalidDeviceId, hipInvalidDeviceId};
  HIPASSERT_ARRAY(query(managed, kPart), of_first);
  HIPASSERT_ARRAY(query(second, kPart), of_second);
  HIPASSERT_ARRAY(query(managed, 2 * kPart), of_both);

  HIPCHECK(hipFree(managed));
  passed();
}
