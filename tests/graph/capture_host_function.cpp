// SPDX-License-Identifier: MIT
// A host function queued during capture becomes a host node, and is called at each launch and not
// before.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipLaunchHostFunc && !(amd && hip>=7.0 && hip<7.1) -- HIP 7.0.0 does not capture it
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
  HIPCHECK(hipLaunchHostFunc(stream, append_on_host<1>, trace.data()));
  trace.append(stream, 2);
  HIPCHECK(hipLaunchHostFunc(stream, append_on_host<3>, trace.data()));
  const Graph graph(end_capture(stream));
  HIPCHECK(hipStreamSynchronize(stream));
  HIPASSERT_EQ(trace.value(), 0);
  HIPASSERT_EQ(type_of(roots_of(graph).at(0)), hipGraphNodeTypeHost);

  const Executable executable(graph);
  executable.run(stream);
  executable.run(stream);
  HIPASSERT_EQ(trace.value(), 123123);
  passed();
}
