// SPDX-License-Identifier: MIT
// A clone has its own copy of each node and edge, which hipGraphNodeFindInClone finds, and later
// changes to either graph leave the other alone.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

hipGraphNode_t find_in(hipGraph_t clone, hipGraphNode_t original) {
  hipGraphNode_t node = nullptr;
  HIPCHECK(hipGraphNodeFindInClone(&node, original, clone));
  HIPASSERT_NE(node, original);
  return node;
}

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  Trace trace;
  const Graph original;
  hipGraphNode_t second = add_step(original, {}, trace, 2),
                 first = add_step(original, {}, trace, 1);
  HIPCHECK(hipGraphAddDependencies(original, &first, &second, 1));

  hipGraph_t clone = nullptr;
  HIPCHECK(hipGraphClone(&clone, original));
  HIPASSERT(same_nodes(roots_of(clone), {find_in(clone, first)}));
  HIPASSERT(same_nodes(dependents_of(find_in(clone, first)), {find_in(clone, second)}));

  hipGraphNode_t added = add_step(original, {second}, trace, 3), found = nullptr;
  add_step(clone, {find_in(clone, second)}, trace, 4);
  HIPCHECK_ERROR(hipGraphNodeFindInClone(&found, added, clone), hipErrorInvalidValue);
  Executable(original).run(stream);
  HIPASSERT_EQ(trace.take(), 123);
  Executable(clone).run(stream);
  HIPASSERT_EQ(trace.take(), 124);

  HIPCHECK(hipGraphDestroy(clone));
  passed();
}
