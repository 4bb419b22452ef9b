// SPDX-License-Identifier: MIT
// Work that is still queued when its stream is destroyed runs to the end.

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
  Trace trace;
  const Event done;
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));

  StreamHold hold(stream);
  trace.append(stream, 1);
  trace.append(stream, 2);
  HIPCHECK(hipEventRecord(done, stream));
  // Destroying may wait for the work or return at once.
  hold.release_soon();
  HIPCHECK(hipStreamDestroy(stream));

  HIPCHECK(hipEventSynchronize(done));
  HIPASSERT_EQ(trace.value(), 12);
  passed();
}
