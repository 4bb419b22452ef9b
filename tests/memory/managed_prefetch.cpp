// SPDX-License-Identifier: MIT
// hipMemPrefetchAsync sends just the range given to the device or the host, and its contents go
// with it.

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
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));
  unsigned char* managed = nullptr;
  HIPCHECK(hipMallocManaged(&managed, 3 * kPart, hipMemAttachGlobal));
  HIPASSERT_NE(managed, nullptr);
  unsigned char* middle = managed + kPart;
  const Bytes data = pattern(3 * kPart);
  memcpy(managed, data.data(), data.size());
  constexpr hipMemRangeAttribute kLocation = hipMemRangeAttributeLastPrefetchLocation;

  describe("all of it to the device");
  HIPCHECK(hipMemPrefetchAsync(managed, 3 * kPart, options.device, stream));
  invert_on_device(managed, 3 * kPart, stream);
  HIPCHECK(hipStreamSynchronize(stream));
  for (size_t part = 0; part < 3; ++part) {
    HIPASSERT_EQ(part_attribute(kLocation, managed + part * kPart), options.device);
  }

  describe("the middle back to the host");
  HIPCHECK(hipMemPrefetchAsync(middle, kPart, hipCpuDeviceId, stream));
  HIPCHECK(hipStreamSynchronize(stream));
  HIPASSERT_EQ(part_attribute(kLocation, middle - kPart), options.device);
  HIPASSERT_EQ(part_attribute(kLocation, middle), hipCpuDeviceId);
  HIPASSERT_EQ(part_attribute(kLocation, middle + kPart), options.device);
  HIPASSERT_ARRAY(view(managed, data.size()), inverted(data));

  describe("a device that does not exist");
  int devices = 0;
  HIPCHECK(hipGetDeviceCount(&devices));
  HIPCHECK_ERROR(hipMemPrefetchAsync(managed, kPart, devices, stream), hipErrorInvalidDevice,
                 hipErrorInvalidValue);

  HIPCHECK(hipFree(managed));
  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
