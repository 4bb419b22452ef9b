// SPDX-License-Identifier: MIT
// hipFreeArray and hipArrayDestroy give back the memory of 2D and 3D arrays.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipArrayCreate && hipArray3DCreate -- the calls under test
 * TAGS: exclusive
 * HIT_END
 */

#include "accounting.h"
#include "arrays.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kWidth = 1024, kHeight = kLeakBytes / kElement / kWidth, kDepth = 8;

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  const hipChannelFormatDesc format = element_format();
  hipArray_t array = nullptr;
  DriverArray driver_array = nullptr;

  describe("hipMallocArray");
  check_no_leak([&] {
    HIPCHECK(hipMallocArray(&array, &format, kWidth, kHeight, hipArrayDefault));
    HIPCHECK(hipFreeArray(array));
  });

  describe("hipMalloc3DArray");
  check_no_leak([&] {
    HIPCHECK(hipMalloc3DArray(&array, &format, make_hipExtent(kWidth, kHeight / kDepth, kDepth),
                              hipArrayDefault));
    HIPCHECK(hipFreeArray(array));
  });

  describe("hipArrayCreate");
  check_no_leak([&] {
    const HIP_ARRAY_DESCRIPTOR plane = {kWidth, kHeight, HIP_AD_FORMAT_UNSIGNED_INT32, 1};
    HIPCHECK(hipArrayCreate(&driver_array, &plane));
    HIPCHECK(hipArrayDestroy(driver_array));
  });

  describe("hipArray3DCreate");
  check_no_leak([&] {
    const HIP_ARRAY3D_DESCRIPTOR volume = {
        kWidth, kHeight / kDepth, kDepth, HIP_AD_FORMAT_UNSIGNED_INT32, 1, 0};
    HIPCHECK(hipArray3DCreate(&driver_array, &volume));
    HIPCHECK(hipArrayDestroy(driver_array));
  });
  passed();
}
