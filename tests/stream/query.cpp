// SPDX-License-Identifier: MIT
// hipStreamQuery says hipErrorNotReady while the stream has work, without waiting, and success once
// it has none.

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
  const Stream created, idle;
  Trace trace;

  for (hipStream_t stream : {hipStream_t{created}, hipStream_t{}, hipStreamPerThread}) {
    describe("stream %p", static_cast<void*>(stream));
    HIPCHECK(hipStreamSynchronize(stream));
    HIPCHECK(hipStreamQuery(stream));

    StreamHold hold(stream);
    HIPCHECK_ERROR(hipStreamQuery(stream), hipErrorNotReady);
    trace.append(stream, 1);
    hold.let_others_run();
    HIPCHECK_ERROR(hipStreamQuery(stream), hipErrorNotReady);
    HIPCHECK(hipStreamQuery(idle));

    // Polling alone must see the work through.
    hold.release();
    HIPCHECK(poll_until_ready([stream] { return hipStreamQuery(stream); }));
    HIPASSERT_EQ(trace.take(), 1);
  }
  passed();
}
