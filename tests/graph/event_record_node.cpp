// SPDX-License-Identifier: MIT
// An event record node records the event it was last given, and no other, when the graph reaches
// it.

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
  const Stream stream;
  const Event events[3];
  Trace trace;
  const auto check_records = [&](const Executable& executable, int recorded) {
    describe("event %d", recorded);
    StreamHold hold(stream);
    HIPCHECK(hipGraphLaunch(executable, stream));
    for (int i = 0; i < 3; ++i)
      HIPCHECK_ERROR(hipEventQuery(events[i]), i == recorded ? hipErrorNotReady : hipSuccess);
    hold.release_soon();
    HIPCHECK(hipEventSynchronize(events[recorded]));
    HIPASSERT_EQ(trace.take(), 1);
    HIPCHECK(hipStreamSynchronize(stream));
  };

  const Graph graph;
  hipGraphNode_t step = add_step(graph, {}, trace, 1), node = nullptr;
  HIPCHECK(hipGraphAddEventRecordNode(&node, graph, &step, 1, events[0]));
  HIPASSERT_EQ(type_of(node), hipGraphNodeTypeEventRecord);
  check_records(Executable(graph), 0);

  HIPCHECK(hipGraphEventRecordNodeSetEvent(node, events[1]));
  const Executable executable(graph);
  check_records(executable, 1);

  HIPCHECK(hipGraphExecEventRecordNodeSetEvent(executable, node, events[2]));
  check_records(executable, 2);

  hipEvent_t stored = nullptr;
  HIPCHECK(hipGraphEventRecordNodeGetEvent(node, &stored));
  HIPASSERT_EQ(stored, hipEvent_t{events[1]});
  passed();
}
