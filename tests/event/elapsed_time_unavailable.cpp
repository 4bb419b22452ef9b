// SPDX-License-Identifier: MIT
// hipEventElapsedTime gives no time while either event is pending, or if either was created without
// timing.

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
  const Event done, pending, untimed(hipEventDisableTiming);
  HIPCHECK(hipEventRecord(done, stream));
  HIPCHECK(hipEventRecord(untimed, stream));
  HIPCHECK(hipStreamSynchronize(stream));

  float milliseconds = -1;
  HIPCHECK_ERROR(hipEventElapsedTime(&milliseconds, done, untimed), hipErrorInvalidHandle);
  HIPCHECK_ERROR(hipEventElapsedTime(&milliseconds, untimed, done), hipErrorInvalidHandle);

  StreamHold hold(stream);
  HIPCHECK(hipEventRecord(pending, stream));
  HIPCHECK_ERROR(hipEventElapsedTime(&milliseconds, done, pending), hipErrorNotReady);
  HIPCHECK_ERROR(hipEventElapsedTime(&milliseconds, pending, done), hipErrorNotReady);

  hold.release();
  HIPCHECK(hipEventSynchronize(pending));
  HIPCHECK(hipEventElapsedTime(&milliseconds, done, pending));
  HIPASSERT_GE(milliseconds, 0);
  passed();
}
