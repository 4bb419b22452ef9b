// SPDX-License-Identifier: MIT
// A host node calls the function it was last given with that function's data, in the graph or in
// one executable.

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
  uint64_t traces[3] = {};
  const hipHostNodeParams added = {append_on_host<1>, &traces[0]};
  const hipHostNodeParams in_graph = {append_on_host<2>, &traces[1]};
  const hipHostNodeParams in_executable = {append_on_host<3>, &traces[2]};

  const Graph graph;
  hipGraphNode_t node = nullptr;
  HIPCHECK(hipGraphAddHostNode(&node, graph, nullptr, 0, &added));
  HIPASSERT_EQ(type_of(node), hipGraphNodeTypeHost);
  const Executable first(graph);

  HIPCHECK(hipGraphHostNodeSetParams(node, &in_graph));
  const Executable second(graph);
  first.run(stream);
  second.run(stream);

  HIPCHECK(hipGraphExecHostNodeSetParams(second, node, &in_executable));
  second.run(stream);
  HIPCHECK(hipGraphExecHostNodeSetParams(second, node, &added));
  second.run(stream);
  HIPASSERT_EQ(traces[0], 11);
  HIPASSERT_EQ(traces[1], 2);
  HIPASSERT_EQ(traces[2], 3);

  hipHostNodeParams stored = {};
  HIPCHECK(hipGraphHostNodeGetParams(node, &stored));
  HIPASSERT(stored.fn == in_graph.fn);
  HIPASSERT_EQ(stored.userData, in_graph.userData);
  passed();
}
