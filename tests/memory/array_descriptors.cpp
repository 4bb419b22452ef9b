// SPDX-License-Identifier: MIT
// hipArrayGetDescriptor and hipArray3DGetDescriptor return what hipArrayCreate and hipArray3DCreate
// were given.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipArrayGetDescriptor && hipArray3DGetDescriptor -- the calls under test
 * HIT_END
 */

#include "hip_versions.h"
#include "test_common.h"

using namespace hiplit;

template <typename Descriptor>
void check_plane(const Descriptor& actual, const Descriptor& expected) {
  HIPASSERT_EQ(actual.Width, expected.Width);
  HIPASSERT_EQ(actual.Height, expected.Height);
  HIPASSERT_EQ(actual.Format, expected.Format);
  HIPASSERT_EQ(actual.NumChannels, expected.NumChannels);
}

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();

  for (const hipArray_Format format :
       {HIP_AD_FORMAT_UNSIGNED_INT8, HIP_AD_FORMAT_SIGNED_INT16, HIP_AD_FORMAT_FLOAT}) {
    for (const unsigned channels : {1, 2, 4}) {
      describe("2D, %u channels of format 0x%x", channels, format);
      const HIP_ARRAY_DESCRIPTOR plane = {17, 5, format, channels};
      DriverArray array = nullptr;
      HIPCHECK(hipArrayCreate(&array, &plane));
      HIP_ARRAY_DESCRIPTOR found_plane = {};
      HIPCHECK(hipArrayGetDescriptor(&found_plane, to_runtime_array(array)));
      check_plane(found_plane, plane);
      HIPCHECK(hipArrayDestroy(array));

      for (const unsigned flags : {hipArrayDefault, hipArrayLayered}) {
        describe("3D, %u channels of format 0x%x, flags 0x%x", channels, format, flags);
        const HIP_ARRAY3D_DESCRIPTOR volume = {9, 6, 3, format, channels, flags};
        array = nullptr;
        HIPCHECK(hipArray3DCreate(&array, &volume));
        HIP_ARRAY3D_DESCRIPTOR found_volume = {};
        found_volume.Flags = ~0U;
        HIPCHECK(hipArray3DGetDescriptor(&found_volume, to_runtime_array(array)));
        check_plane(found_volume, volume);
        HIPASSERT_EQ(found_volume.Depth, volume.Depth);
        HIPASSERT_EQ(found_volume.Flags, flags);
        HIPCHECK(hipArrayDestroy(array));
      }
    }
  }
  passed();
}
