// SPDX-License-Identifier: MIT
// Times between events recorded in order are never negative, and add up
// (github.com/ROCm/rocm-libraries/pull/6379).

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "stream_helpers.h"
#include "test_common.h"

using namespace hiplit;

__global__ void do_nothing() {}

float elapsed(hipEvent_t start, hipEvent_t stop) {
  float milliseconds = -1;
  HIPCHECK(hipEventElapsedTime(&milliseconds, start, stop));
  return milliseconds;
}

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream created;
  const Event start, middle, stop;

  for (hipStream_t stream : {hipStream_t{}, hipStream_t{created}}) {
    for (int round = 0; round < 200; ++round) {
      describe("round %d in the %s stream", round, stream != nullptr ? "created" : "null");
      HIPCHECK(hipEventRecord(start, stream));
      do_nothing<<<1, 1, 0, stream>>>();
      HIPCHECK(hipGetLastError());
      HIPCHECK(hipEventRecord(middle, stream));
      HIPCHECK(hipEventRecord(stop, stream));
      HIPCHECK(hipStreamSynchronize(stream));

      const float with_kernel = elapsed(start, middle), with_nothing = elapsed(middle, stop);
      HIPASSERT_GE(with_kernel, 0);
      HIPASSERT_GE(with_nothing, 0);
      HIPASSERT_NEAR(elapsed(start, stop), with_kernel + with_nothing, 0.05);
    }
  }
  passed();
}
