// SPDX-License-Identifier: MIT
// Each device has a UUID that stays the same and that no device on another PCI bus has.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include <vector>

#include "stream_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);

  std::vector<hipUUID> uuids(count_devices());
  std::vector<int> buses(uuids.size(), -1);
  for (int device = 0; device < count_devices(); ++device) {
    describe("device %d", device);
    // Different fillings, so that a byte left unwritten shows.
    hipUUID again;
    memset(&again, 0xFF, sizeof again);
    HIPCHECK(hipDeviceGetUuid(&uuids[device], device));
    HIPCHECK(hipDeviceGetUuid(&again, device));
    HIPASSERT_EQ(memcmp(&again, &uuids[device], sizeof again), 0);

    // Partitions of one card may share its UUID.
    HIPCHECK(hipDeviceGetAttribute(&buses[device], hipDeviceAttributePciBusId, device));
    for (int earlier = 0; earlier < device; ++earlier) {
      if (buses[earlier] == buses[device]) continue;
      HIPASSERT_NE(memcmp(&again, &uuids[earlier], sizeof again), 0);
    }
  }
  passed();
}
