// SPDX-License-Identifier: MIT
// hipGraphExecUpdate refuses a graph with other nodes, edges or node types, says why, and leaves
// the executable usable.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

hipGraphExecUpdateResult refusal(hipGraphExec_t executable, hipGraph_t graph) {
  hipGraphNode_t culprit = nullptr;
  hipGraphExecUpdateResult result = hipGraphExecUpdateSuccess;
  HIPCHECK_ERROR(hipGraphExecUpdate(executable, graph, &culprit, &result),
                 hipErrorGraphExecUpdateFailure);
  return result;
}

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  Trace trace;
  const Graph original, longer, unlinked, retyped;
  add_step(original, {add_step(original, {}, trace, 1)}, trace, 2);
  add_step(longer, {add_step(longer, {add_step(longer, {}, trace, 1)}, trace, 2)}, trace, 3);
  add_step(unlinked, {}, trace, 1);
  add_step(unlinked, {}, trace, 2);
  const hipHostNodeParams host = {append_on_host<9>, trace.data()};
  hipGraphNode_t root = add_step(retyped, {}, trace, 1), node = nullptr;
  HIPCHECK(hipGraphAddHostNode(&node, retyped, &root, 1, &host));
  const Executable executable(original);

  HIPASSERT_EQ(refusal(executable, longer), hipGraphExecUpdateErrorTopologyChanged);
  HIPASSERT_EQ(refusal(executable, unlinked), hipGraphExecUpdateErrorTopologyChanged);
  HIPASSERT_EQ(refusal(executable, retyped), hipGraphExecUpdateErrorNodeTypeChanged);

  executable.run(stream);
  HIPASSERT_EQ(trace.value(), 12);
  passed();
}
