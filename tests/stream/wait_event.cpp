// SPDX-License-Identifier: MIT
// hipStreamWaitEvent holds back a stream's later work until the event completes, and does not hold
// back the host.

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
  const Stream first, second;
  Trace trace;
  const struct {
    const char* name;
    hipStream_t producer, consumer;
  } pairs[] = {{"two created streams", first, second},
               {"from the null stream", nullptr, second},
               {"to the null stream", first, nullptr}};

  for (const auto& [pair, producer, consumer] : pairs) {
    for (const unsigned flags : {hipEventDefault, hipEventDisableTiming}) {
      describe("%s, event flags %u", pair, flags);
      const Event produced(flags);
      StreamHold hold(producer);
      trace.append(producer, 1);
      HIPCHECK(hipEventRecord(produced, producer));
      HIPCHECK(hipStreamWaitEvent(consumer, produced, 0));
      trace.append(consumer, 2);
      hold.let_others_run();
      HIPASSERT_EQ(trace.value(), 0);

      hold.release();
      HIPCHECK(hipStreamSynchronize(consumer));
      HIPASSERT_EQ(trace.take(), 12);
    }
  }
  passed();
}
