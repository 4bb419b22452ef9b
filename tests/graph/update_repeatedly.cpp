// SPDX-License-Identifier: MIT
// Updating an executable over and over, whole or node by node, always takes effect and does not use
// up memory (github.com/ROCm/rocm-systems/issues/10713).

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * TAGS: exclusive
 * HIT_END
 */

#include "buffers.h"
#include "graph_helpers.h"
#include "steady_growth.h"
#include "test_common.h"

using namespace hiplit;

__global__ void store(int* slot, int value) { *slot = value; }

int main(int argc, char** argv) {
  init(argc, argv);
  constexpr int kNodes = 32;
  const Stream stream;
  const Buffer<int> slots(Memory::pinned, kNodes);
  int *slot = slots.data(), version = 0;
  void* arguments[] = {&slot, &version};
  const hipKernelNodeParams params = kernel_params(store, 1, 1, arguments);

  const Graph graph;
  hipGraphNode_t nodes[kNodes] = {};
  for (int i = 0; i < kNodes; ++i) {
    HIPCHECK(hipGraphAddKernelNode(&nodes[i], graph, i > 0 ? &nodes[i - 1] : nullptr, i > 0 ? 1 : 0,
                                   &params));
  }
  const Executable executable(graph);

  for (const bool whole : {true, false}) {
    describe("%s", whole ? "hipGraphExecUpdate" : "hipGraphExecKernelNodeSetParams");
    check_no_steady_growth(100, [&] {
      ++version;
      for (int i = 0; i < kNodes; ++i) {
        slot = slots.data() + i;
        HIPCHECK(whole ? hipGraphKernelNodeSetParams(nodes[i], &params)
                       : hipGraphExecKernelNodeSetParams(executable, nodes[i], &params));
      }
      hipGraphNode_t culprit = nullptr;
      hipGraphExecUpdateResult result = hipGraphExecUpdateError;
      if (whole) HIPCHECK(hipGraphExecUpdate(executable, graph, &culprit, &result));
      executable.run(stream);
      HIPASSERT_ARRAY(slots, std::vector<int>(kNodes, version));
    });
  }
  passed();
}
