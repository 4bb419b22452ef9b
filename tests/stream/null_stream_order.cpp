// SPDX-License-Identifier: MIT
// The null stream and blocking streams wait for each other's earlier work, however the blocking
// stream was created.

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
  hipStream_t streams[3] = {};
  HIPCHECK(hipStreamCreate(&streams[0]));
  HIPCHECK(hipStreamCreateWithFlags(&streams[1], hipStreamDefault));
  HIPCHECK(hipStreamCreateWithPriority(&streams[2], hipStreamDefault, 0));
  Trace trace;

  for (int i = 0; i < 3; ++i) {
    for (const bool null_first : {true, false}) {
      describe("stream %d, %s the null stream", i, null_first ? "after" : "before");
      hipStream_t earlier = null_first ? nullptr : streams[i];
      hipStream_t later = null_first ? streams[i] : nullptr;
      StreamHold hold(earlier);
      trace.append(earlier, 1);
      trace.append(later, 2);
      hold.let_others_run();
      HIPASSERT_EQ(trace.value(), 0);

      hold.release();
      HIPCHECK(hipStreamSynchronize(later));
      HIPASSERT_EQ(trace.take(), 12);
    }
    HIPCHECK(hipStreamDestroy(streams[i]));
  }
  passed();
}
