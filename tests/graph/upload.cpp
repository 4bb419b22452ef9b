// SPDX-License-Identifier: MIT
// hipGraphUpload prepares an executable graph without running it.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipGraphUpload
 * HIT_END
 */

#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  Trace trace;
  const Graph graph;
  add_step(graph, {}, trace, 1);
  const Executable executable(graph);

  HIPCHECK(hipGraphUpload(executable, stream));
  HIPCHECK(hipStreamSynchronize(stream));
  HIPASSERT_EQ(trace.value(), 0);
  executable.run(stream);
  HIPASSERT_EQ(trace.value(), 1);

  HIPCHECK_ERROR(hipGraphUpload(nullptr, stream), hipErrorInvalidValue);
  passed();
}
