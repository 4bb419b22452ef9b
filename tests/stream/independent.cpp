// SPDX-License-Identifier: MIT
// Work in one created stream runs, and can be waited for, while another created stream is held.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "stream_helpers.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  if (device_attribute(hipDeviceAttributeConcurrentKernels) == 0)
    skipped("the device runs one kernel at a time");
  Trace trace;

  for (const unsigned flags : {hipStreamDefault, hipStreamNonBlocking}) {
    describe("flags %u", flags);
    const Stream held(flags), running(flags);
    StreamHold hold(held);
    trace.append(held, 2);
    trace.append(running, 1);

    HIPCHECK(hipStreamSynchronize(running));
    HIPASSERT_EQ(trace.value(), 1);

    hold.release();
    HIPCHECK(hipStreamSynchronize(held));
    HIPASSERT_EQ(trace.take(), 12);
  }
  passed();
}
