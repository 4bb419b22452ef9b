// SPDX-License-Identifier: MIT
// No device is its own peer, and for every other pair hipDeviceGetP2PAttribute agrees with
// hipDeviceCanAccessPeer.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "stream_helpers.h"
#include "test_common.h"

using namespace hiplit;

int link_attribute(hipDeviceP2PAttr attribute, int from, int to) {
  int value = -1;
  HIPCHECK(hipDeviceGetP2PAttribute(&value, attribute, from, to));
  return value;
}

int main(int argc, char** argv) {
  init(argc, argv);

  for (int from = 0; from < count_devices(); ++from) {
    for (int to = 0; to < count_devices(); ++to) {
      describe("from device %d to device %d", from, to);
      int can_access = -1;
      HIPCHECK(hipDeviceCanAccessPeer(&can_access, from, to));
      if (from == to) {
        HIPASSERT_EQ(can_access, 0);
        HIPCHECK_ERROR(
            hipDeviceGetP2PAttribute(&can_access, hipDevP2PAttrAccessSupported, from, to),
            hipErrorInvalidDevice);
        continue;
      }
      HIPASSERT_EQ(link_attribute(hipDevP2PAttrAccessSupported, from, to), can_access);
      HIPASSERT_GE(link_attribute(hipDevP2PAttrPerformanceRank, from, to), 0);
      const int atomics = link_attribute(hipDevP2PAttrNativeAtomicSupported, from, to);
      HIPASSERT(atomics == 0 || atomics == 1);
    }
  }
  passed();
}
