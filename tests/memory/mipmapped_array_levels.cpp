// SPDX-License-Identifier: MIT
// Each level of a mipmapped array, made in either style, is an array of its own with half the width
// and height of the one before.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipMallocMipmappedArray && hipMipmappedArrayCreate && hipArrayGetInfo -- the calls under test
 * HIT_END
 */

#include "arrays.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kWidth = 64, kHeight = 16;
constexpr unsigned kLevels = 4;

Place shape_of(unsigned level) {
  return {(kWidth >> level) * kElement, kHeight >> level, 1, 0, 0, 0};
}

void check_levels(const hipArray_t (&levels)[kLevels]) {
  for (unsigned level = 0; level < kLevels; ++level) {
    hipChannelFormatDesc format = {};
    hipExtent extent = {};
    unsigned flags = 0;
    HIPCHECK(hipArrayGetInfo(&format, &extent, &flags, levels[level]));
    HIPASSERT_EQ(extent.width, kWidth >> level);
    HIPASSERT_EQ(extent.height, kHeight >> level);
    write_array(levels[level], shape_of(level), pattern(shape_of(level).bytes(), level));
  }
  for (unsigned level = 0; level < kLevels; ++level) {
    HIPASSERT_ARRAY(read_array(levels[level], shape_of(level)),
                    pattern(shape_of(level).bytes(), level));
  }
}

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  hipArray_t levels[kLevels] = {};

  describe("hipMallocMipmappedArray");
  const hipChannelFormatDesc format = element_format();
  hipMipmappedArray_t mipmap = nullptr;
  const hipError_t status =
      hipMallocMipmappedArray(&mipmap, &format, make_hipExtent(kWidth, kHeight, 0), kLevels, 0);
  if (status == hipErrorNotSupported) skipped("the runtime has no mipmapped arrays");
  HIPCHECK(status);
  for (unsigned level = 0; level < kLevels; ++level) {
    HIPCHECK(hipGetMipmappedArrayLevel(&levels[level], mipmap, level));
  }
  check_levels(levels);
  HIPCHECK(hipFreeMipmappedArray(mipmap));

  describe("hipMipmappedArrayCreate");
  HIP_ARRAY3D_DESCRIPTOR descriptor = {kWidth, kHeight, 0, HIP_AD_FORMAT_UNSIGNED_INT32, 1, 0};
  DriverMipmappedArray driver_mipmap = nullptr;
  HIPCHECK(hipMipmappedArrayCreate(&driver_mipmap, &descriptor, kLevels));
  for (unsigned level = 0; level < kLevels; ++level) {
    DriverArray array = nullptr;
    HIPCHECK(hipMipmappedArrayGetLevel(&array, driver_mipmap, level));
    levels[level] = to_runtime_array(array);
  }
  check_levels(levels);
  HIPCHECK(hipMipmappedArrayDestroy(driver_mipmap));
  passed();
}
