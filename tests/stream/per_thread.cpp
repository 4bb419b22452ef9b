// SPDX-License-Identifier: MIT
// hipStreamPerThread names a different stream on each host thread, and that stream blocks with the
// null stream.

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

  StreamHold hold(hipStreamPerThread);
  trace.append(hipStreamPerThread, 2);
  on_another_thread([&] {
    trace.append(hipStreamPerThread, 1);
    HIPCHECK(hipStreamSynchronize(hipStreamPerThread));
  });
  trace.append(nullptr, 3);
  hold.let_others_run();
  HIPASSERT_EQ(trace.value(), 1);

  hold.release();
  HIPCHECK(hipStreamSynchronize(nullptr));
  HIPASSERT_EQ(trace.value(), 123);
  passed();
}
