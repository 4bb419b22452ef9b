// SPDX-License-Identifier: MIT
// hipDrvMemcpy3D and hipDrvMemcpy3DAsync copy a box between the positions, pitches and heights that
// their structure gives.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipDrvMemcpy3D && hipDrvMemcpy3DAsync -- the calls under test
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
  for (const Box& box : kBoxes) {
    const Bytes data = pattern(box.from.bytes(), ++seed);
    const Bytes expected = after_copy(box, data);
    for (const Route& route : kDeviceRoutes) {
      const Buffer<> source(route.from, data);
      Buffer<> destination(route.to, box.to.bytes());

      // The memory type says which of the two addresses counts.
      HIP_MEMCPY3D copy = {};
      copy.srcMemoryType = route.from == Memory::device ? kDriverDevice : kDriverHost;
      copy.srcDevice = to_device_ptr(route.from == Memory::device ? source.data() : nullptr);
      copy.srcHost = route.from == Memory::device ? nullptr : source.data();
      copy.srcPitch = box.from.pitch;
      copy.srcHeight = box.from.rows;
      copy.srcXInBytes = box.from.x;
      copy.srcY = box.from.y;
      copy.srcZ = box.from.z;
      copy.dstMemoryType = route.to == Memory::device ? kDriverDevice : kDriverHost;
      copy.dstDevice = to_device_ptr(route.to == Memory::device ? destination.data() : nullptr);
      copy.dstHost = route.to == Memory::device ? nullptr : destination.data();
      copy.dstPitch = box.to.pitch;
      copy.dstHeight = box.to.rows;
      copy.dstXInBytes = box.to.x;
      copy.dstY = box.to.y;
      copy.dstZ = box.to.z;
      copy.WidthInBytes = box.width;
      copy.Height = box.height;
      copy.Depth = box.depth;

      describe(box, route, "hipDrvMemcpy3D");
      HIPCHECK(hipDrvMemcpy3D(&copy));
      HIPASSERT_ARRAY(destination, expected);

      describe(box, route, "hipDrvMemcpy3DAsync");
      destination.poison();
      HIPCHECK(hipDrvMemcpy3DAsync(&copy, stream));
      HIPCHECK(hipStreamSynchronize(stream));
      HIPASSERT_ARRAY(destination, expected);
    }
  }

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
