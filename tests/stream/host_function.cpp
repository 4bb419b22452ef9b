// SPDX-License-Identifier: MIT
// hipLaunchHostFunc runs a function in stream order: after earlier work, and to its end before
// later work.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipLaunchHostFunc
 * HIT_END
 */

#include "stream_helpers.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

void slow_step(void* trace) {
  StreamHold::let_others_run();
  append_on_host<3>(trace);
}

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream created;
  Trace trace;

  for (hipStream_t stream : {hipStream_t{created}, hipStream_t{}}) {
    describe("the %s stream", stream != nullptr ? "created" : "null");
    StreamHold hold(stream);
    HIPCHECK(hipLaunchHostFunc(stream, append_on_host<1>, trace.data()));
    trace.append(stream, 2);
    HIPCHECK(hipLaunchHostFunc(stream, slow_step, trace.data()));
    trace.append(stream, 4);
    HIPCHECK(hipLaunchHostFunc(stream, append_on_host<5>, trace.data()));
    hold.let_others_run();
    HIPASSERT_EQ(trace.value(), 0);

    hold.release();
    HIPCHECK(hipStreamSynchronize(stream));
    HIPASSERT_EQ(trace.take(), 12345);
  }
  passed();
}
