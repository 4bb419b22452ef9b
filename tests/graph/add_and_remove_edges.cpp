// SPDX-License-Identifier: MIT
// hipGraphAddDependencies and hipGraphRemoveDependencies change the order in which a graph's nodes
// run.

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
  hipGraphNode_t one = add_step(graph, {}, trace, 1), two = add_step(graph, {}, trace, 2);
  hipGraphNode_t three = add_step(graph, {}, trace, 3);
  const hipGraphNode_t later[] = {three, two}, earlier[] = {two, one};

  // Against the order in which the nodes were made.
  HIPCHECK(hipGraphAddDependencies(graph, later, earlier, 2));
  HIPASSERT_EQ(count_edges(graph), 2);
  HIPCHECK_ERROR(hipGraphAddDependencies(graph, &three, &two, 1), hipErrorInvalidValue);
  Executable(graph).run(stream);
  HIPASSERT_EQ(trace.take(), 321);

  HIPCHECK(hipGraphRemoveDependencies(graph, later, earlier, 2));
  HIPASSERT_EQ(count_edges(graph), 0);
  HIPCHECK_ERROR(hipGraphRemoveDependencies(graph, &three, &two, 1), hipErrorInvalidValue);

  HIPCHECK(hipGraphAddDependencies(graph, earlier, later, 2));
  Executable(graph).run(stream);
  HIPASSERT_EQ(trace.take(), 123);

  HIPCHECK(hipGraphRemoveDependencies(graph, &one, &two, 1));
  HIPASSERT(same_nodes(roots_of(graph), {one, two}));
  HIPASSERT(same_nodes(dependents_of(two), {three}));
  passed();
}
