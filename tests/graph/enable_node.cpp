// SPDX-License-Identifier: MIT
// A kernel, memset or copy node that is disabled in an executable does nothing there until it is
// enabled again.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipGraphNodeSetEnabled && hipGraphNodeGetEnabled
 * HIT_END
 */

#include "buffers.h"
#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  Trace trace;
  const Buffer<> source(Memory::pinned, pattern(64));
  Buffer<> d_filled(Memory::device, 64), d_copied(Memory::device, 64);

  const Graph graph;
  hipGraphNode_t nodes[3] = {add_step(graph, {}, trace, 1)};
  const hipMemsetParams fill = fill_params(d_filled.data(), 64, 7);
  HIPCHECK(hipGraphAddMemsetNode(&nodes[1], graph, &nodes[0], 1, &fill));
  HIPCHECK(hipGraphAddMemcpyNode1D(&nodes[2], graph, &nodes[1], 1, d_copied.data(), source.data(),
                                   64, hipMemcpyHostToDevice));
  add_step(graph, {nodes[2]}, trace, 2);
  const Executable executable(graph);

  for (const int disabled : {0, 1, 2, -1}) {
    describe("with node %d disabled", disabled);
    for (int i = 0; i < 3; ++i) {
      HIPCHECK(hipGraphNodeSetEnabled(executable, nodes[i], i != disabled));
      unsigned enabled = 2;
      HIPCHECK(hipGraphNodeGetEnabled(executable, nodes[i], &enabled));
      HIPASSERT_EQ(enabled, i != disabled);
    }
    d_filled.poison();
    d_copied.poison();
    executable.run(stream);
    HIPASSERT_EQ(trace.take(), disabled == 0 ? 2 : 12);
    HIPASSERT_ARRAY(d_filled, std::vector<unsigned char>(64, disabled == 1 ? kPoison : 7));
    HIPASSERT_ARRAY(d_copied, disabled == 2 ? poisoned(64) : source.read());
  }
  passed();
}
