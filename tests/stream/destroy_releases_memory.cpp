// SPDX-License-Identifier: MIT
// Creating, using and destroying streams over and over does not use up host or device memory
// (github.com/ROCm/ROCclr/issues/39).

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * TAGS: exclusive
 * HIT_END
 */

#include "steady_growth.h"
#include "stream_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  Trace trace;

  for (const bool used : {false, true}) {
    describe("%s streams", used ? "used" : "unused");
    check_no_steady_growth(100, [&] {
      hipStream_t streams[3] = {};
      HIPCHECK(hipStreamCreate(&streams[0]));
      HIPCHECK(hipStreamCreateWithFlags(&streams[1], hipStreamNonBlocking));
      HIPCHECK(hipStreamCreateWithPriority(&streams[2], hipStreamDefault, -1));
      for (hipStream_t stream : streams) {
        if (used) {
          trace.append(stream, 1);
          HIPCHECK(hipStreamSynchronize(stream));
          HIPASSERT_EQ(trace.take(), 1);
        }
        HIPCHECK(hipStreamDestroy(stream));
      }
    });
  }
  passed();
}
