// SPDX-License-Identifier: MIT
// hipMemcpy3D and hipMemcpy3DAsync copy a box between volumes of different pitches and heights, and
// write nothing outside it.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "boxes.h"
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

      // With no array on either side, the width and the x positions count bytes.
      hipMemcpy3DParms copy = {};
      copy.srcPtr =
          make_hipPitchedPtr(source.data(), box.from.pitch, box.from.x + box.width, box.from.rows);
      copy.srcPos = make_hipPos(box.from.x, box.from.y, box.from.z);
      copy.dstPtr =
          make_hipPitchedPtr(destination.data(), box.to.pitch, box.to.x + box.width, box.to.rows);
      copy.dstPos = make_hipPos(box.to.x, box.to.y, box.to.z);
      copy.extent = make_hipExtent(box.width, box.height, box.depth);
      copy.kind = route.kind();

      describe(box, route, "hipMemcpy3D");
      HIPCHECK(hipMemcpy3D(&copy));
      HIPASSERT_ARRAY(destination, expected);

      describe(box, route, "hipMemcpy3DAsync");
      destination.poison();
      HIPCHECK(hipMemcpy3DAsync(&copy, stream));
      HIPCHECK(hipStreamSynchronize(stream));
      HIPASSERT_ARRAY(destination, expected);
    }
  }

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
