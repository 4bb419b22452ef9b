// SPDX-License-Identifier: MIT
// hipEventSynchronize waits for the work before the record and not for the work after it, whatever
// the event's flags.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "stream_helpers.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kFlags[] = {hipEventDefault, hipEventBlockingSync, hipEventDisableTiming,
                               hipEventBlockingSync | hipEventDisableTiming,
                               hipEventReleaseToSystem};

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  Trace trace;

  for (const unsigned flags : kFlags) {
    describe("flags 0x%x", flags);
    hipEvent_t event = nullptr;
    HIPCHECK(hipEventCreateWithFlags(&event, flags));
    StreamHold before(stream);
    trace.append(stream, 1);
    HIPCHECK(hipEventRecord(event, stream));
    StreamHold after(stream);
    trace.append(stream, 2);

    before.release_soon();
    HIPCHECK(hipEventSynchronize(event));
    HIPASSERT_EQ(trace.value(), 1);

    after.release();
    HIPCHECK(hipStreamSynchronize(stream));
    HIPASSERT_EQ(trace.take(), 12);
    HIPCHECK(hipEventDestroy(event));
  }
  passed();
}
