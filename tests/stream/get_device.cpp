// SPDX-License-Identifier: MIT
// hipStreamGetDevice names the device that was current when the stream was created, whichever is
// current now.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipStreamGetDevice
 * HIT_END
 */

#include "stream_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  for (int owner = 0; owner < count_devices(); ++owner) {
    HIPCHECK(hipSetDevice(owner));
    const Stream stream;
    HIPCHECK(hipSetDevice(options.device));

    hipDevice_t device = -1, expected = -2;
    HIPCHECK(hipStreamGetDevice(stream, &device));
    HIPCHECK(hipDeviceGet(&expected, owner));
    HIPASSERT_EQ(device, expected);
  }
  passed();
}
