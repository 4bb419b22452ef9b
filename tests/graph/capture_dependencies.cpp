// SPDX-License-Identifier: MIT
// hipStreamUpdateCaptureDependencies replaces or adds to the nodes that the next captured work
// depends on.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

Nodes next_dependencies(hipStream_t stream, hipGraph_t* graph) {
  hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
  const hipGraphNode_t* nodes = nullptr;
  size_t count = 0;
  HIPCHECK(hipStreamGetCaptureInfo_v2(stream, &status, nullptr, graph, &nodes, &count));
  return Nodes(nodes, nodes + count);
}

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  Trace trace;
  hipGraph_t growing = nullptr;
  HIPCHECK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  trace.append(stream, 1);

  // Splice a node made by hand into the capture.
  hipGraphNode_t first = next_dependencies(stream, &growing).at(0);
  hipGraphNode_t spliced = add_step(growing, {first}, trace, 2);
  HIPCHECK(
      hipStreamUpdateCaptureDependencies(stream, &spliced, 1, hipStreamSetCaptureDependencies));
  HIPASSERT(same_nodes(next_dependencies(stream, &growing), {spliced}));

  hipGraphNode_t extra[] = {add_step(growing, {spliced}, trace, 3), add_empty(growing, {first})};
  HIPCHECK(hipStreamUpdateCaptureDependencies(stream, extra, 2, hipStreamAddCaptureDependencies));
  trace.append(stream, 4);
  hipGraphNode_t last = next_dependencies(stream, &growing).at(0);

  const Graph graph(end_capture(stream));
  HIPASSERT(same_nodes(dependencies_of(last), {spliced, extra[0], extra[1]}));
  Executable(graph).run(stream);
  HIPASSERT_EQ(trace.value(), 1234);
  passed();
}
