// SPDX-License-Identifier: MIT
// hipMemcpy2D and hipMemcpy2DAsync copy a rectangle between any two pitches, and leave the padding
// alone.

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
  for (const Box& box : kRectangles) {
    const Bytes data = pattern(box.from.bytes(), ++seed);
    const Bytes expected = after_copy(box, data);
    for (const Route& route : all_routes()) {
      const Buffer<> source(route.from, data);
      Buffer<> destination(route.to, box.to.bytes());
      // These calls take no position: the pointers lead to the rectangle's corners.
      const void* from = source.data() + box.from.offset();
      void* to = destination.data() + box.to.offset();

      describe(box, route, "hipMemcpy2D");
      HIPCHECK(
          hipMemcpy2D(to, box.to.pitch, from, box.from.pitch, box.width, box.height, route.kind()));
      HIPCHECK(hipStreamSynchronize(nullptr));
      HIPASSERT_ARRAY(destination, expected);

      describe(box, route, "hipMemcpy2DAsync");
      destination.poison();
      HIPCHECK(hipMemcpy2DAsync(to, box.to.pitch, from, box.from.pitch, box.width, box.height,
                                route.kind(), stream));
      HIPCHECK(hipStreamSynchronize(stream));
      HIPASSERT_ARRAY(destination, expected);
    }
  }

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
