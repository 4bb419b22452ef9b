// SPDX-License-Identifier: MIT
// A stream reports whether it is capturing, with an id that is the same throughout one capture and
// different in the next.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

unsigned long long capture_id(hipStream_t stream, hipStreamCaptureStatus expected) {
  hipStreamCaptureStatus status = hipStreamCaptureStatusInvalidated;
  HIPCHECK(hipStreamIsCapturing(stream, &status));
  HIPASSERT_EQ(status, expected);

  unsigned long long id = 0;
  status = hipStreamCaptureStatusInvalidated;
  HIPCHECK(hipStreamGetCaptureInfo(stream, &status, &id));
  HIPASSERT_EQ(status, expected);
  return id;
}

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream, bystander;
  Trace trace;

  unsigned long long ids[2] = {};
  for (unsigned long long& id : ids) {
    capture_id(stream, hipStreamCaptureStatusNone);
    HIPCHECK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    id = capture_id(stream, hipStreamCaptureStatusActive);
    capture_id(bystander, hipStreamCaptureStatusNone);
    trace.append(stream, 1);

    // The second version also gives the graph so far, and what the next node will depend on.
    hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
    unsigned long long same_id = ~id;
    hipGraph_t growing = nullptr;
    const hipGraphNode_t* dependencies = nullptr;
    size_t count = 0;
    HIPCHECK(
        hipStreamGetCaptureInfo_v2(stream, &status, &same_id, &growing, &dependencies, &count));
    HIPASSERT_EQ(status, hipStreamCaptureStatusActive);
    HIPASSERT_EQ(same_id, id);
    HIPASSERT_EQ(count, 1);
    hipGraphNode_t latest = dependencies[0];

    const Graph graph(end_capture(stream));
    HIPASSERT_EQ(growing, hipGraph_t{graph});
    HIPASSERT(same_nodes(nodes_of(graph), {latest}));
  }
  HIPASSERT_NE(ids[0], ids[1]);
  passed();
}
