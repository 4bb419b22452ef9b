// SPDX-License-Identifier: MIT
// A stream that waits on a captured event joins the capture, and events turn into the graph's
// edges.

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
  const Stream origin, branch;
  const Event forked, joined;
  Trace trace, branch_trace;

  HIPCHECK(hipStreamBeginCapture(origin, hipStreamCaptureModeGlobal));
  trace.append(origin, 1);
  HIPCHECK(hipEventRecord(forked, origin));
  trace.append(origin, 2);
  HIPCHECK(hipStreamWaitEvent(branch, forked, 0));
  HIPASSERT_EQ(capture_status(branch), hipStreamCaptureStatusActive);
  branch_trace.append(branch, 7);
  HIPCHECK(hipEventRecord(joined, branch));
  HIPCHECK(hipStreamWaitEvent(origin, joined, 0));
  trace.append(origin, 3);
  branch_trace.append(origin, 8);
  const Graph graph(end_capture(origin));
  HIPASSERT_EQ(capture_status(branch), hipStreamCaptureStatusNone);

  HIPASSERT_EQ(nodes_of(graph).size(), 5);
  HIPASSERT_EQ(roots_of(graph).size(), 1);
  const Nodes sides = dependents_of(roots_of(graph)[0]);
  HIPASSERT_EQ(sides.size(), 2);
  HIPASSERT(same_nodes(dependencies_of(dependents_of(sides[0]).at(0)), sides));

  Executable(graph).run(origin);
  HIPASSERT_EQ(trace.value(), 123);
  HIPASSERT_EQ(branch_trace.value(), 78);
  passed();
}
