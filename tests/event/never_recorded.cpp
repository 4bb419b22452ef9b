// SPDX-License-Identifier: MIT
// An event that was never recorded counts as complete, and has no time.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "stream_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  const Event fresh, recorded;
  Trace trace;

  HIPCHECK(hipEventQuery(fresh));
  HIPCHECK(hipEventSynchronize(fresh));
  HIPCHECK(hipStreamWaitEvent(stream, fresh, 0));
  trace.append(stream, 1);
  HIPCHECK(hipEventRecord(recorded, stream));
  HIPCHECK(hipStreamSynchronize(stream));
  HIPASSERT_EQ(trace.value(), 1);

  float milliseconds = 0;
  HIPCHECK_ERROR(hipEventElapsedTime(&milliseconds, fresh, recorded), hipErrorInvalidHandle);
  HIPCHECK_ERROR(hipEventElapsedTime(&milliseconds, recorded, fresh), hipErrorInvalidHandle);
  passed();
}
