// SPDX-License-Identifier: MIT
// A child graph node runs its own copy of a graph, which can be edited in place or given new
// parameters in an executable.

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
  const Stream stream;
  Trace trace;
  const Graph child, parent;
  hipGraphNode_t child_step = add_step(child, {}, trace, 2);

  hipGraphNode_t before = add_step(parent, {}, trace, 1), node = nullptr;
  HIPCHECK(hipGraphAddChildGraphNode(&node, parent, &before, 1, child));
  add_step(parent, {node}, trace, 4);
  HIPASSERT_EQ(type_of(node), hipGraphNodeTypeGraph);
  add_step(child, {child_step}, trace, 9);
  Executable(parent).run(stream);
  HIPASSERT_EQ(trace.take(), 124);

  hipGraph_t embedded = nullptr;
  HIPCHECK(hipGraphChildGraphNodeGetGraph(node, &embedded));
  HIPASSERT_EQ(nodes_of(embedded).size(), 1);
  add_step(embedded, nodes_of(embedded), trace, 3);
  const Executable executable(parent);
  executable.run(stream);
  HIPASSERT_EQ(trace.take(), 1234);

  const Graph replacement;
  add_step(replacement, {add_step(replacement, {}, trace, 7)}, trace, 8);
  HIPCHECK(hipGraphExecChildGraphNodeSetParams(executable, node, replacement));
  executable.run(stream);
  HIPASSERT_EQ(trace.take(), 1784);
  passed();
}
