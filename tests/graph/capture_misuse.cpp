// SPDX-License-Identifier: MIT
// A capture cannot begin on the null stream or twice, nor end before it began or with a branch that
// was not joined.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream idle, busy, origin, branch;
  const Event forked;
  Trace trace;
  hipGraph_t graph = nullptr;

  HIPCHECK_FAILS(hipStreamBeginCapture(nullptr, hipStreamCaptureModeGlobal));
  HIPCHECK_FAILS(hipStreamEndCapture(idle, &graph));

  HIPCHECK(hipStreamBeginCapture(busy, hipStreamCaptureModeGlobal));
  HIPCHECK_FAILS(hipStreamBeginCapture(busy, hipStreamCaptureModeGlobal));
  const Graph unharmed(end_capture(busy));

  HIPCHECK(hipStreamBeginCapture(origin, hipStreamCaptureModeGlobal));
  trace.append(origin, 1);
  HIPCHECK(hipEventRecord(forked, origin));
  HIPCHECK(hipStreamWaitEvent(branch, forked, 0));
  trace.append(branch, 2);
  HIPCHECK_ERROR(hipStreamEndCapture(origin, &graph), hipErrorStreamCaptureUnjoined);
  passed();
}
