// SPDX-License-Identifier: MIT
// Destroying a pending event returns at once, and a stream that waits on it still waits for the
// recorded work.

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
  const Stream producer, consumer;
  Trace trace;
  hipEvent_t event = nullptr;
  HIPCHECK(hipEventCreate(&event));

  StreamHold hold(producer);
  trace.append(producer, 1);
  HIPCHECK(hipEventRecord(event, producer));
  HIPCHECK(hipStreamWaitEvent(consumer, event, 0));
  trace.append(consumer, 2);
  HIPCHECK(hipEventDestroy(event));
  hold.let_others_run();
  HIPASSERT_EQ(trace.value(), 0);

  hold.release();
  HIPCHECK(hipStreamSynchronize(consumer));
  HIPASSERT_EQ(trace.value(), 12);
  passed();
}
