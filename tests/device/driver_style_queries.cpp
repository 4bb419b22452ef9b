// SPDX-License-Identifier: MIT
// hipDeviceGet gives a handle whose name, memory size and compute capability are those in the
// device's properties.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "stream_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);

  for (int ordinal = 0; ordinal < count_devices(); ++ordinal) {
    describe("device %d", ordinal);
    hipDeviceProp_t properties = {};
    HIPCHECK(hipGetDeviceProperties(&properties, ordinal));
    hipDevice_t device = -1;
    HIPCHECK(hipDeviceGet(&device, ordinal));
    HIPASSERT_EQ(device, ordinal);

    char device_name[256] = "unwritten";
    HIPCHECK(hipDeviceGetName(device_name, sizeof device_name, device));
    HIPASSERT_STREQ(device_name, properties.name);

    // A short buffer gets the start of the name, or an error, and is not overrun.
    char short_name[] = "########";
    const hipError_t status = hipDeviceGetName(short_name, 4, device);
    if (status == hipSuccess) HIPASSERT_EQ(strncmp(short_name, properties.name, 3), 0);
    HIPASSERT_STREQ(short_name + 4, "####");

    size_t bytes = 0;
    HIPCHECK(hipDeviceTotalMem(&bytes, device));
    HIPASSERT_GT(bytes, 0);
    HIPASSERT_EQ(bytes, properties.totalGlobalMem);

    int major = -1, minor = -1;
    HIPCHECK(hipDeviceComputeCapability(&major, &minor, device));
    HIPASSERT_EQ(major, properties.major);
    HIPASSERT_EQ(minor, properties.minor);
  }
  passed();
}
