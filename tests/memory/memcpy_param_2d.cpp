// SPDX-License-Identifier: MIT
// hipMemcpyParam2D and hipMemcpyParam2DAsync copy a rectangle between the positions and pitches
// that their structure gives.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipMemcpyParam2D && hipMemcpyParam2DAsync -- the calls under test
 * HIT_END
 */

#include "boxes.h"
#include "hip_versions.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));

  unsigned seed = 0;
  for (const Box& box : kRectangles) {
    const Bytes data = pattern(box.from.bytes(), ++seed);
    const Bytes expected = after_copy(box, data);
    for (const Route& route : kDeviceRoutes) {
      // CUDA may refuse a copy within the device unless the pitches came from its allocator.
      if (route.from == route.to && (box.from.pitch % 32 != 0 || box.to.pitch % 32 != 0)) continue;

      const Buffer<> source(route.from, data);
      Buffer<> destination(route.to, box.to.bytes());

      hip_Memcpy2D copy = {};
      if (route.from == Memory::device) {
        copy.srcMemoryType = kDriverDevice;
        copy.srcDevice = source.device_ptr();
      } else {
        copy.srcMemoryType = kDriverHost;
        copy.srcHost = source.data();
      }
      copy.srcPitch = box.from.pitch;
      copy.srcXInBytes = box.from.x;
      copy.srcY = box.from.y;
      if (route.to == Memory::device) {
        copy.dstMemoryType = kDriverDevice;
        copy.dstDevice = destination.device_ptr();
      } else {
        copy.dstMemoryType = kDriverHost;
        copy.dstHost = destination.data();
      }
      copy.dstPitch = box.to.pitch;
      copy.dstXInBytes = box.to.x;
      copy.dstY = box.to.y;
      copy.WidthInBytes = box.width;
      copy.Height = box.height;

      describe(box, route, "hipMemcpyParam2D");
      HIPCHECK(hipMemcpyParam2D(&copy));
      HIPASSERT_ARRAY(destination, expected);

      describe(box, route, "hipMemcpyParam2DAsync");
      destination.poison();
      HIPCHECK(hipMemcpyParam2DAsync(&copy, stream));
      HIPCHECK(hipStreamSynchronize(stream));
      HIPASSERT_ARRAY(destination, expected);
    }
  }

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
