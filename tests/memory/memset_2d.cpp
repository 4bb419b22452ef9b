// SPDX-License-Identifier: MIT
// hipMemset2D and hipMemset2DAsync fill a rectangle at any pitch, and leave the padding alone.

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

  for (const Box& box : kRectangles) {
    const Buffer<> d_buffer(Memory::device, box.to.bytes());
    void* d_corner = d_buffer.data() + box.to.offset();

    describe("hipMemset2D, %zu x %zu at pitch %zu", box.width, box.height, box.to.pitch);
    HIPCHECK(hipMemset2D(d_corner, box.to.pitch, 0x9A, box.width, box.height));
    HIPASSERT_ARRAY(d_buffer, after_fill(box, 0x9A));

    describe("hipMemset2DAsync, %zu x %zu at pitch %zu", box.width, box.height, box.to.pitch);
    HIPCHECK(hipMemset2DAsync(d_corner, box.to.pitch, 0x3B, box.width, box.height, stream));
    HIPCHECK(hipStreamSynchronize(stream));
    HIPASSERT_ARRAY(d_buffer, after_fill(box, 0x3B));
  }

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
