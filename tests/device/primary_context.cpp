// SPDX-License-Identifier: MIT
// Each device has one primary context, which is active while the runtime uses it and survives a
// balanced retain and release.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "stream_helpers.h"
#include "test_common.h"

using namespace hiplit;

// AMD has deprecated these calls.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

int main(int argc, char** argv) {
  const Options options = init(argc, argv);
  const std::vector<unsigned char> expected = pattern(KiB);
  const Buffer<> d_kept(Memory::device, expected);

  hipCtx_t first = nullptr, second = nullptr;
  HIPCHECK(hipDevicePrimaryCtxRetain(&first, options.device));
  HIPCHECK(hipDevicePrimaryCtxRetain(&second, options.device));
  HIPASSERT_NE(first, nullptr);
  HIPASSERT_EQ(second, first);

  unsigned flags = ~0U;
  int active = -1;
  HIPCHECK(hipDevicePrimaryCtxGetState(options.device, &flags, &active));
  HIPASSERT_EQ(flags & hipDeviceScheduleMask, hipDeviceScheduleAuto);
  HIPASSERT_EQ(active, 1);

  HIPCHECK(hipDevicePrimaryCtxRelease(options.device));
  HIPCHECK(hipDevicePrimaryCtxRelease(options.device));
  HIPASSERT_ARRAY(d_kept, expected);

  HIPCHECK_ERROR(hipDevicePrimaryCtxRetain(&first, count_devices()), hipErrorInvalidDevice);
  HIPCHECK_ERROR(hipDevicePrimaryCtxRelease(count_devices()), hipErrorInvalidDevice);
  HIPCHECK_ERROR(hipDevicePrimaryCtxReset(count_devices()), hipErrorInvalidDevice);
  HIPCHECK_ERROR(hipDevicePrimaryCtxSetFlags(count_devices(), 0), hipErrorInvalidDevice);
  passed();
}
