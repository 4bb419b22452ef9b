// SPDX-License-Identifier: MIT
// hipGraphExecUpdate gives every node of an executable the parameters of its twin in a graph of the
// same shape.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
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
  const Buffer<> source(Memory::pinned, pattern(128));
  const Buffer<> d_filled(Memory::device, 128), d_copied(Memory::device, 128);

  // Each version works on its own half of the buffers.
  const Graph graphs[2];
  for (const int version : {0, 1}) {
    const Graph& graph = graphs[version];
    const size_t half = 64 * version;
    const hipMemsetParams fill = fill_params(d_filled.data() + half, 64, 7 + version);
    const hipHostNodeParams host = {version == 0 ? append_on_host<2> : append_on_host<4>,
                                    trace.data()};
    hipGraphNode_t nodes[4] = {add_step(graph, {}, trace, version == 0 ? 1 : 3)};
    HIPCHECK(hipGraphAddMemsetNode(&nodes[1], graph, &nodes[0], 1, &fill));
    HIPCHECK(hipGraphAddMemcpyNode1D(&nodes[2], graph, &nodes[1], 1, d_copied.data() + half,
                                     source.data() + half, 64, hipMemcpyHostToDevice));
    HIPCHECK(hipGraphAddHostNode(&nodes[3], graph, &nodes[2], 1, &host));
  }
  const Executable executable(graphs[0]);
  executable.run(stream);

  hipGraphNode_t culprit = nullptr;
  hipGraphExecUpdateResult result = hipGraphExecUpdateError;
  HIPCHECK(hipGraphExecUpdate(executable, graphs[1], &culprit, &result));
  HIPASSERT_EQ(result, hipGraphExecUpdateSuccess);
  executable.run(stream);

  HIPASSERT_EQ(trace.value(), 1234);
  HIPASSERT_ARRAY(d_filled, generate(128, [](size_t i) -> unsigned char { return 7 + i / 64; }));
  HIPASSERT_ARRAY(d_copied, source);
  passed();
}
