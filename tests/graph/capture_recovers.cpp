// SPDX-License-Identifier: MIT
// Once a spoilt capture has been ended, its stream runs and captures work again.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: !amd || hip>=7.14 -- ROCm recovers from HIP 7.14
 * HIT_END
 */

#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  Trace trace;
  HIPCHECK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  trace.append(stream, 9);
  HIPCHECK_FAILS(hipStreamSynchronize(stream));
  hipGraph_t spoilt = nullptr;
  HIPCHECK_FAILS(hipStreamEndCapture(stream, &spoilt));

  HIPASSERT_EQ(capture_status(stream), hipStreamCaptureStatusNone);
  trace.append(stream, 1);
  HIPCHECK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  trace.append(stream, 2);
  const Graph graph(end_capture(stream));
  Executable(graph).run(stream);
  HIPASSERT_EQ(trace.value(), 12);
  passed();
}
