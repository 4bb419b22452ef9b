// SPDX-License-Identifier: MIT
// A primary context takes the flags set for it, and is active from its first retain until its last
// release or a reset.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: !amd -- AMD's primary context is always there, and takes no flags
 * HIT_END
 */

#include "test_common.h"

using namespace hiplit;

int is_active(hipDevice_t device, unsigned* flags) {
  int active = -1;
  HIPCHECK(hipDevicePrimaryCtxGetState(device, flags, &active));
  return active;
}

int main(int argc, char** argv) {
  // Selecting the device would retain its context.
  const Options options = parse_options(argc, argv);
  HIPCHECK(hipInit(0));
  hipDevice_t device = -1;
  HIPCHECK(hipDeviceGet(&device, options.device));
  unsigned flags = 0;
  HIPASSERT_EQ(is_active(device, &flags), 0);

  hipCtx_t context = nullptr;
  HIPCHECK(hipDevicePrimaryCtxSetFlags(device, hipDeviceScheduleYield));
  HIPCHECK(hipDevicePrimaryCtxRetain(&context, device));
  HIPASSERT_EQ(is_active(device, &flags), 1);
  HIPASSERT_EQ(flags & hipDeviceScheduleMask, hipDeviceScheduleYield);
  HIPCHECK(hipDevicePrimaryCtxRelease(device));
  HIPASSERT_EQ(is_active(device, &flags), 0);

  HIPCHECK(hipDevicePrimaryCtxRetain(&context, device));
  HIPCHECK(hipDevicePrimaryCtxReset(device));
  HIPASSERT_EQ(is_active(device, &flags), 0);
  passed();
}
