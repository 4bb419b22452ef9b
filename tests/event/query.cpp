// SPDX-License-Identifier: MIT
// hipEventQuery says hipErrorNotReady until the work before the record is done, and takes no
// account of work after it.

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
  const Stream stream;
  Trace trace;
  hipEvent_t event = nullptr;
  HIPCHECK(hipEventCreate(&event));
  HIPASSERT_NE(event, nullptr);

  StreamHold before(stream);
  trace.append(stream, 1);
  HIPCHECK(hipEventRecord(event, stream));
  StreamHold after(stream);
  before.let_others_run();
  HIPCHECK_ERROR(hipEventQuery(event), hipErrorNotReady);

  before.release();
  HIPCHECK(poll_until_ready([event] { return hipEventQuery(event); }));
  HIPASSERT_EQ(trace.value(), 1);
  HIPCHECK(hipEventQuery(event));

  after.release();
  HIPCHECK(hipStreamSynchronize(stream));
  HIPCHECK(hipEventDestroy(event));
  passed();
}
