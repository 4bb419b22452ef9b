// SPDX-License-Identifier: MIT
// A stream told to wait for two events waits for both, whichever completes first.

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
  const Stream producers[2], consumer;
  const Event produced[2];
  Trace trace;

  for (const int early : {0, 1}) {
    describe("event %d completes first", early);
    StreamHold holds[] = {StreamHold(producers[0]), StreamHold(producers[1])};
    for (const int i : {0, 1}) {
      trace.append(producers[i], i == early ? 1 : 2);
      HIPCHECK(hipEventRecord(produced[i], producers[i]));
      HIPCHECK(hipStreamWaitEvent(consumer, produced[i], 0));
    }
    trace.append(consumer, 3);

    holds[early].release();
    HIPCHECK(hipEventSynchronize(produced[early]));
    StreamHold::let_others_run();
    HIPASSERT_EQ(trace.value(), 1);

    holds[1 - early].release();
    HIPCHECK(hipStreamSynchronize(consumer));
    HIPASSERT_EQ(trace.take(), 123);
  }
  passed();
}
