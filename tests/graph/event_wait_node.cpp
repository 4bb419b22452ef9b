// SPDX-License-Identifier: MIT
// An event wait node holds up its dependents until the event it was last given completes.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "graph_helpers.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream producer, stream;
  const Event events[3];
  Trace trace;
  const auto check_waits_for = [&](const Executable& executable, int awaited) {
    describe("event %d", awaited);
    StreamHold hold(producer);
    trace.append(producer, 1);
    HIPCHECK(hipEventRecord(events[awaited], producer));
    HIPCHECK(hipGraphLaunch(executable, stream));
    hold.release_soon();
    HIPCHECK(hipStreamSynchronize(stream));
    HIPASSERT_EQ(trace.take(), 12);
  };

  const Graph graph;
  hipGraphNode_t node = nullptr;
  HIPCHECK(hipGraphAddEventWaitNode(&node, graph, nullptr, 0, events[0]));
  add_step(graph, {node}, trace, 2);
  HIPASSERT_EQ(type_of(node), hipGraphNodeTypeWaitEvent);
  check_waits_for(Executable(graph), 0);

  HIPCHECK(hipGraphEventWaitNodeSetEvent(node, events[1]));
  const Executable executable(graph);
  check_waits_for(executable, 1);

  HIPCHECK(hipGraphExecEventWaitNodeSetEvent(executable, node, events[2]));
  check_waits_for(executable, 2);

  hipEvent_t stored = nullptr;
  HIPCHECK(hipGraphEventWaitNodeGetEvent(node, &stored));
  HIPASSERT_EQ(stored, hipEvent_t{events[1]});
  passed();
}
