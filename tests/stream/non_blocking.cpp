// SPDX-License-Identifier: MIT
// A stream created with hipStreamNonBlocking neither waits for the null stream nor holds it up.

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
  hipStream_t streams[2] = {};
  HIPCHECK(hipStreamCreateWithFlags(&streams[0], hipStreamNonBlocking));
  HIPCHECK(hipStreamCreateWithPriority(&streams[1], hipStreamNonBlocking, 0));
  Trace trace;

  for (int i = 0; i < 2; ++i) {
    for (const bool hold_null : {true, false}) {
      describe("stream %d, with %s held", i, hold_null ? "the null stream" : "itself");
      hipStream_t held = hold_null ? nullptr : streams[i];
      hipStream_t running = hold_null ? streams[i] : nullptr;
      StreamHold hold(held);
      trace.append(held, 2);
      trace.append(running, 1);
      HIPCHECK(hipStreamSynchronize(running));
      HIPASSERT_EQ(trace.value(), 1);

      hold.release();
      HIPCHECK(hipStreamSynchronize(held));
      HIPASSERT_EQ(trace.take(), 12);
    }
    HIPCHECK(hipStreamDestroy(streams[i]));
  }
  passed();
}
