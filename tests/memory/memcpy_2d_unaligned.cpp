// SPDX-License-Identifier: MIT
// hipDrvMemcpy2DUnaligned copies a rectangle between pitches that no allocator would choose.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipDrvMemcpy2DUnaligned -- the call under test
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kWidth = 13, kHeight = 5, kSourcePitch = 17, kPitch = 23;

int main(int argc, char** argv) {
  init(argc, argv);
  const auto data = pattern(kSourcePitch * kHeight);
  const Buffer<> d_source(Memory::device, data), d_destination(Memory::device, kPitch * kHeight);

  hip_Memcpy2D copy = {};
  copy.srcMemoryType = copy.dstMemoryType = hipMemoryTypeDevice;
  copy.srcDevice = d_source.device_ptr();
  copy.srcPitch = kSourcePitch;
  copy.dstDevice = d_destination.device_ptr();
  copy.dstPitch = kPitch;
  copy.WidthInBytes = kWidth;
  copy.Height = kHeight;
  HIPCHECK(hipDrvMemcpy2DUnaligned(&copy));

  auto expected = poisoned(d_destination.size());
  for (size_t y = 0; y < kHeight; ++y)
    memcpy(&expected[y * kPitch], &data[y * kSourcePitch], kWidth);
  HIPASSERT_ARRAY(d_destination, expected);
  passed();
}
