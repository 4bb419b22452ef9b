// SPDX-License-Identifier: MIT
// hipGetChannelDesc and hipArrayGetInfo return the format, extent and flags that hipMallocArray or
// hipMalloc3DArray was given.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipArrayGetInfo -- the call under test
 * HIT_END
 */

#include "hip_versions.h"
#include "test_common.h"

using namespace hiplit;

void check_format(const hipChannelFormatDesc& actual, const hipChannelFormatDesc& expected) {
  HIPASSERT_EQ(actual.x, expected.x);
  HIPASSERT_EQ(actual.y, expected.y);
  HIPASSERT_EQ(actual.z, expected.z);
  HIPASSERT_EQ(actual.w, expected.w);
  HIPASSERT_EQ(actual.f, expected.f);
}

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  const struct {
    hipChannelFormatDesc format;
    hipExtent extent;  // in elements; 0 for a dimension that the array lacks
    unsigned flags;
  } cases[] = {
      {{8, 0, 0, 0, hipChannelFormatKindUnsigned}, {33, 0, 0}, hipArrayDefault},
      {{16, 16, 0, 0, hipChannelFormatKindSigned}, {17, 5, 0}, hipArraySurfaceLoadStore},
      {{32, 32, 32, 32, hipChannelFormatKindFloat}, {9, 6, 3}, hipArrayDefault},
      {{32, 0, 0, 0, hipChannelFormatKindFloat}, {8, 7, 2}, hipArrayLayered},
  };

  for (const auto& [format, extent, flags] : cases) {
    describe("%zu x %zu x %zu with flags 0x%x", extent.width, extent.height, extent.depth, flags);
    hipArray_t array = nullptr;
    if (extent.depth == 0) {
      HIPCHECK(hipMallocArray(&array, &format, extent.width, extent.height, flags));
    } else {
      HIPCHECK(hipMalloc3DArray(&array, &format, extent, flags));
    }

    hipChannelFormatDesc found_format = {};
    HIPCHECK(hipGetChannelDesc(&found_format, array));
    check_format(found_format, format);

    found_format = {};
    hipExtent found_extent = {99, 99, 99};
    unsigned found_flags = ~0U;
    HIPCHECK(hipArrayGetInfo(&found_format, &found_extent, &found_flags, array));
    check_format(found_format, format);
    HIPASSERT_EQ(found_extent.width, extent.width);
    HIPASSERT_EQ(found_extent.height, extent.height);
    HIPASSERT_EQ(found_extent.depth, extent.depth);
    HIPASSERT_EQ(found_flags, flags);

    HIPCHECK(hipFreeArray(array));
  }

  hipArray_t array = nullptr;
  const hipChannelFormatDesc no_channels = {0, 0, 0, 0, hipChannelFormatKindFloat};
  HIPCHECK_FAILS(hipMallocArray(&array, &no_channels, 8, 8, hipArrayDefault));
  passed();
}
