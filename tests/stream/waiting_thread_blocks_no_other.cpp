// SPDX-License-Identifier: MIT
// While one thread waits for a stream or an event, another can still launch, copy, record, query
// and wait (github.com/ROCm/rocm-systems/issues/11678).

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "stream_helpers.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream held, running;
  const Event held_done, marker;
  Trace trace;
  const Buffer<> source(Memory::pinned, pattern(KiB));
  Buffer<> d_copy(Memory::device, KiB);

  for (const bool on_event : {false, true}) {
    describe("waiting for %s", on_event ? "an event" : "a stream");
    d_copy.poison();
    StreamHold hold(held);
    trace.append(held, 2);
    HIPCHECK(hipEventRecord(held_done, held));

    // Only the second thread releases the hold, so the hold times out if the first one stalls it.
    on_threads<2>([&](int thread) {
      if (thread == 0) {
        HIPCHECK(on_event ? hipEventSynchronize(held_done) : hipStreamSynchronize(held));
        return;
      }
      hold.let_others_run();
      trace.append(running, 1);
      HIPCHECK(hipMemcpyAsync(d_copy.data(), source.data(), KiB, hipMemcpyHostToDevice, running));
      HIPCHECK(hipEventRecord(marker, running));
      HIPCHECK(hipEventSynchronize(marker));
      HIPCHECK(hipStreamQuery(running));

      HIPCHECK_ERROR(hipStreamQuery(held), hipErrorNotReady);
      HIPCHECK(hipStreamWaitEvent(held, marker, 0));
      trace.append(held, 3);
      hold.release();
    });
    HIPCHECK(hipStreamSynchronize(held));
    HIPASSERT_EQ(trace.take(), 123);
    HIPASSERT_ARRAY(d_copy, source);
  }
  passed();
}
