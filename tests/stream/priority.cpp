// SPDX-License-Identifier: MIT
// A stream keeps the priority it was created with, clamped to the device's range, in which lower
// numbers are more urgent.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "stream_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);

  int least = -1000, greatest = 1000;
  HIPCHECK(hipDeviceGetStreamPriorityRange(&least, &greatest));
  // The default priority, 0, is in the range. A device without priorities has no other.
  HIPASSERT_LE(greatest, 0);
  HIPASSERT_GE(least, 0);

  Trace trace;
  for (int asked = greatest - 2; asked <= least + 2; ++asked) {
    describe("priority %d, in a range from %d to %d", asked, greatest, least);
    hipStream_t stream = nullptr;
    HIPCHECK(hipStreamCreateWithPriority(&stream, hipStreamDefault, asked));
    int priority = 1000;
    HIPCHECK(hipStreamGetPriority(stream, &priority));
    HIPASSERT_EQ(priority, asked < greatest ? greatest : asked > least ? least : asked);

    trace.append(stream, 1);
    HIPCHECK(hipStreamSynchronize(stream));
    HIPASSERT_EQ(trace.take(), 1);
    HIPCHECK(hipStreamDestroy(stream));
  }

  describe("a stream created without a priority");
  const Stream plain;
  int priority = 1000;
  HIPCHECK(hipStreamGetPriority(plain, &priority));
  HIPASSERT_EQ(priority, 0);
  passed();
}
