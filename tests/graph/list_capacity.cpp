// SPDX-License-Identifier: MIT
// The calls that list nodes write no more than there is room for, and fill spare room with null.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

// `list` has two nodes to report.
template <typename List>
void check_capacities(const char* call, hipGraphNode_t unwritten, const List& list) {
  for (const size_t capacity : {1, 3}) {
    describe("%s with room for %zu", call, capacity);
    Nodes nodes(capacity + 1, unwritten);
    size_t count = capacity;
    HIPCHECK(list(nodes.data(), &count));
    HIPASSERT_EQ(count, capacity == 1 ? 1 : 2);
    for (size_t i = 0; i < capacity; ++i) {
      HIPASSERT_NE(nodes[i], unwritten);
      HIPASSERT_EQ(nodes[i] == nullptr, i >= count);
    }
    HIPASSERT_EQ(nodes[capacity], unwritten);
  }
}

int main(int argc, char** argv) {
  init(argc, argv);
  const Graph pair, fork, join, elsewhere;
  add_empty(pair, {});
  add_empty(pair, {});
  hipGraphNode_t source = add_empty(fork, {});
  add_empty(fork, {source});
  add_empty(fork, {source});
  hipGraphNode_t sink = add_empty(join, {add_empty(join, {}), add_empty(join, {})});
  hipGraphNode_t unwritten = add_empty(elsewhere, {});

  check_capacities("hipGraphGetNodes", unwritten,
                   [&](auto... out) { return hipGraphGetNodes(pair, out...); });
  check_capacities("hipGraphGetRootNodes", unwritten,
                   [&](auto... out) { return hipGraphGetRootNodes(join, out...); });
  check_capacities("hipGraphNodeGetDependencies", unwritten,
                   [&](auto... out) { return hipGraphNodeGetDependencies(sink, out...); });
  check_capacities("hipGraphNodeGetDependentNodes", unwritten,
                   [&](auto... out) { return hipGraphNodeGetDependentNodes(source, out...); });
  passed();
}
