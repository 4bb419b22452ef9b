// SPDX-License-Identifier: MIT
// After hipInit the driver-style calls work, calling it again disturbs nothing, and it refuses
// flags other than 0.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  const Options options = parse_options(argc, argv);

  HIPCHECK(hipInit(0));
  hipDevice_t device = -1;
  HIPCHECK(hipDeviceGet(&device, options.device));
  HIPASSERT_EQ(device, options.device);

  select_device(options.device);
  const std::vector<unsigned char> expected = pattern(KiB);
  const Buffer<> d_kept(Memory::device, expected);
  HIPCHECK(hipInit(0));
  HIPASSERT_ARRAY(d_kept, expected);

  HIPCHECK_ERROR(hipInit(~0U), hipErrorInvalidValue);
  passed();
}
