// SPDX-License-Identifier: MIT
// hipFreeMipmappedArray and hipMipmappedArrayDestroy give back a mipmapped array's memory.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipMallocMipmappedArray && hipMipmappedArrayCreate -- the calls under test
 * TAGS: exclusive
 * HIT_END
 */

#include "accounting.h"
#include "arrays.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kWidth = 1024, kHeight = kLeakBytes / kElement / kWidth;
constexpr unsigned kLevels = 3;

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();

  describe("hipMallocMipmappedArray");
  check_no_leak([] {
    const hipChannelFormatDesc format = element_format();
    hipMipmappedArray_t mipmap = nullptr;
    const hipError_t status =
        hipMallocMipmappedArray(&mipmap, &format, make_hipExtent(kWidth, kHeight, 0), kLevels, 0);
    if (status == hipErrorNotSupported) skipped("the runtime has no mipmapped arrays");
    HIPCHECK(status);
    HIPCHECK(hipFreeMipmappedArray(mipmap));
  });

  describe("hipMipmappedArrayCreate");
  check_no_leak([] {
    HIP_ARRAY3D_DESCRIPTOR descriptor = {kWidth, kHeight, 0, HIP_AD_FORMAT_UNSIGNED_INT32, 1, 0};
    DriverMipmappedArray mipmap = nullptr;
    HIPCHECK(hipMipmappedArrayCreate(&mipmap, &descriptor, kLevels));
    HIPCHECK(hipMipmappedArrayDestroy(mipmap));
  });
  passed();
}
