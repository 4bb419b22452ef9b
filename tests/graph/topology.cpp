// SPDX-License-Identifier: MIT
// A graph reports its nodes, roots and edges, and each node its neighbours on either side.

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
  const Graph graph;
  HIPASSERT_EQ(nodes_of(graph).size(), 0);

  // top and side are roots; top forks into left and right, which join side at the bottom.
  hipGraphNode_t top = add_empty(graph, {}), side = add_empty(graph, {});
  hipGraphNode_t left = add_empty(graph, {top}), right = add_empty(graph, {top});
  hipGraphNode_t bottom = add_empty(graph, {left, right, side});

  HIPASSERT(same_nodes(nodes_of(graph), {top, side, left, right, bottom}));
  HIPASSERT(same_nodes(roots_of(graph), {top, side}));
  HIPASSERT(same_nodes(dependencies_of(top), {}));
  HIPASSERT(same_nodes(dependents_of(top), {left, right}));
  HIPASSERT(same_nodes(dependencies_of(bottom), {left, right, side}));
  HIPASSERT(same_nodes(dependents_of(bottom), {}));

  size_t edges = 0;
  HIPCHECK(hipGraphGetEdges(graph, nullptr, nullptr, &edges));
  HIPASSERT_EQ(edges, 5);
  Nodes from(edges), to(edges), after_top, before_bottom;
  HIPCHECK(hipGraphGetEdges(graph, from.data(), to.data(), &edges));
  for (size_t i = 0; i < edges; ++i) {
    if (from[i] == top) after_top.push_back(to[i]);
    if (to[i] == bottom) before_bottom.push_back(from[i]);
  }
  HIPASSERT(same_nodes(after_top, {left, right}));
  HIPASSERT(same_nodes(before_bottom, {left, right, side}));
  passed();
}
