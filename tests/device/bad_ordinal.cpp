// SPDX-License-Identifier: MIT
// Every call that takes a device refuses the numbers just outside hipGetDeviceCount's range, and
// the current device stays as it was.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  const Options options = init(argc, argv);
  int count = -1;
  HIPCHECK(hipGetDeviceCount(&count));
  HIPASSERT_GT(count, options.device);
  HIPCHECK_ERROR(hipGetDeviceCount(nullptr), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipGetDevice(nullptr), hipErrorInvalidValue);

  for (const int device : {-1, count}) {
    describe("device %d of %d", device, count);
    hipDeviceProp_t properties;
    hipDevice_t handle;
    hipUUID uuid;
    char text[64];
    size_t bytes = 0;
    int value = 0;
    HIPCHECK_ERROR(hipSetDevice(device), hipErrorInvalidDevice);
    HIPCHECK_ERROR(hipDeviceGet(&handle, device), hipErrorInvalidDevice);
    HIPCHECK_ERROR(hipGetDeviceProperties(&properties, device), hipErrorInvalidDevice);
    HIPCHECK_ERROR(hipDeviceGetAttribute(&value, hipDeviceAttributeWarpSize, device),
                   hipErrorInvalidDevice);
    HIPCHECK_ERROR(hipDeviceGetName(text, sizeof text, device), hipErrorInvalidDevice);
    HIPCHECK_ERROR(hipDeviceGetUuid(&uuid, device), hipErrorInvalidDevice);
    HIPCHECK_ERROR(hipDeviceGetPCIBusId(text, sizeof text, device), hipErrorInvalidDevice);
    HIPCHECK_ERROR(hipDeviceTotalMem(&bytes, device), hipErrorInvalidDevice);
    HIPCHECK_ERROR(hipDeviceComputeCapability(&value, &value, device), hipErrorInvalidDevice);
    HIPCHECK_ERROR(hipDeviceCanAccessPeer(&value, options.device, device), hipErrorInvalidDevice);
    HIPCHECK_ERROR(
        hipDeviceGetP2PAttribute(&value, hipDevP2PAttrAccessSupported, options.device, device),
        hipErrorInvalidDevice);

    int current = -1;
    HIPCHECK(hipGetDevice(&current));
    HIPASSERT_EQ(current, options.device);
  }
  passed();
}
