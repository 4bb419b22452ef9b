// SPDX-License-Identifier: MIT
// hipStreamSynchronize returns only when all of the stream's work is done, for every kind of
// stream.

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
  const Stream blocking(hipStreamDefault), non_blocking(hipStreamNonBlocking);
  const struct {
    const char* name;
    hipStream_t stream;
  } kinds[] = {{"blocking", blocking},
               {"non-blocking", non_blocking},
               {"null", nullptr},
               {"per-thread", hipStreamPerThread}};
  Trace trace;

  for (const auto& [kind, stream] : kinds) {
    describe("the %s stream", kind);
    // Two holds, so that waiting for the first piece of work alone is not enough.
    StreamHold first(stream);
    trace.append(stream, 1);
    StreamHold second(stream);
    trace.append(stream, 2);
    first.release();
    second.release_soon();

    HIPCHECK(hipStreamSynchronize(stream));
    HIPASSERT_EQ(trace.take(), 12);
  }
  passed();
}
