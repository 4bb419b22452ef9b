// SPDX-License-Identifier: MIT
// hipEventRecordWithFlags marks a place in a stream, as hipEventRecord does.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipEventRecordWithFlags -- the call under test
 * HIT_END
 */

#include "stream_helpers.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  const Event event;

  StreamHold hold(stream);
  HIPCHECK(hipEventRecordWithFlags(event, stream, hipEventRecordDefault));
  hold.let_others_run();
  HIPCHECK_ERROR(hipEventQuery(event), hipErrorNotReady);
  hold.release();
  HIPCHECK(hipEventSynchronize(event));
  HIPCHECK(hipEventQuery(event));
  passed();
}
