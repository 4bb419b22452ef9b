// SPDX-License-Identifier: MIT
// Recording an event again replaces what it stands for, but a stream that already waits on it keeps
// waiting for the earlier record.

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
  const Stream held, idle, waiting;
  const Event event;
  Trace trace;
  HIPCHECK(hipEventRecord(event, idle));
  HIPCHECK(hipEventSynchronize(event));

  // A complete event becomes pending...
  StreamHold hold(held);
  trace.append(held, 1);
  HIPCHECK(hipEventRecord(event, held));
  HIPCHECK_ERROR(hipEventQuery(event), hipErrorNotReady);
  HIPCHECK(hipStreamWaitEvent(waiting, event, 0));
  trace.append(waiting, 2);

  // ...and a pending one complete.
  HIPCHECK(hipEventRecord(event, idle));
  HIPCHECK(hipEventSynchronize(event));
  hold.let_others_run();
  HIPASSERT_EQ(trace.value(), 0);

  hold.release();
  HIPCHECK(hipStreamSynchronize(waiting));
  HIPASSERT_EQ(trace.value(), 12);
  passed();
}
