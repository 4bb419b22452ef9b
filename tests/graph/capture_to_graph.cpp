// SPDX-License-Identifier: MIT
// hipStreamBeginCaptureToGraph adds captured work to an existing graph, after the given nodes.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipStreamBeginCaptureToGraph -- the call under test
 * HIT_END
 */

#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  Trace trace;
  const Stream stream;
  const Graph graph;
  hipGraphNode_t first = add_step(graph, {}, trace, 1);

  HIPCHECK(
      hipStreamBeginCaptureToGraph(stream, graph, &first, nullptr, 1, hipStreamCaptureModeGlobal));
  trace.append(stream, 2);
  hipGraph_t captured = graph;
  HIPCHECK(hipStreamEndCapture(stream, &captured));
  HIPASSERT_EQ(dependents_of(first).size(), 1);

  Executable(graph).run(stream);
  HIPASSERT_EQ(trace.value(), 12);
  passed();
}
