// SPDX-License-Identifier: MIT
// hipGraphDestroyNode takes a node and its edges out of a graph, but not out of an executable made
// before.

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
  const Graph graph;
  hipGraphNode_t first = add_step(graph, {}, trace, 1);
  hipGraphNode_t middle = add_step(graph, {first}, trace, 2);
  hipGraphNode_t last = add_step(graph, {first, middle}, trace, 3);
  const Executable before(graph);

  HIPCHECK(hipGraphDestroyNode(middle));
  HIPASSERT(same_nodes(nodes_of(graph), {first, last}));
  HIPASSERT(same_nodes(dependents_of(first), {last}));
  HIPASSERT(same_nodes(dependencies_of(last), {first}));

  Executable(graph).run(stream);
  HIPASSERT_EQ(trace.take(), 13);
  before.run(stream);
  HIPASSERT_EQ(trace.take(), 123);
  passed();
}
