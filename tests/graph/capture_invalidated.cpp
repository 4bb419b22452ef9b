// SPDX-License-Identifier: MIT
// Synchronising or querying a capturing stream is refused and spoils the capture, which then gives
// no graph.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: !amd || hip>=6.0 -- older ROCm is not known to police captures
 * HIT_END
 */

#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  Trace trace;

  for (const bool query : {false, true}) {
    describe("%s", query ? "hipStreamQuery" : "hipStreamSynchronize");
    const Stream stream;
    HIPCHECK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    trace.append(stream, 1);
    HIPCHECK_ERROR(query ? hipStreamQuery(stream) : hipStreamSynchronize(stream),
                   hipErrorStreamCaptureUnsupported);
    HIPASSERT_EQ(capture_status(stream), hipStreamCaptureStatusInvalidated);
    hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
    unsigned long long id = 0;
    HIPCHECK(hipStreamGetCaptureInfo(stream, &status, &id));
    HIPASSERT_EQ(status, hipStreamCaptureStatusInvalidated);

    hipGraph_t graph = nullptr;
    HIPCHECK_ERROR(hipStreamEndCapture(stream, &graph), hipErrorStreamCaptureInvalidated);
    HIPASSERT_EQ(graph, nullptr);
  }
  HIPCHECK(hipDeviceSynchronize());
  HIPASSERT_EQ(trace.value(), 0);
  passed();
}
