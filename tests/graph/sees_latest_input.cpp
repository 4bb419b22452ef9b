// SPDX-License-Identifier: MIT
// Every node of a graph, however long or wide, sees what its stream uploaded just before the launch
// (github.com/ROCm/hip/issues/3887).

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

__global__ void add_input(int* sum, const int* input) { *sum += *input; }

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  // Any stale read changes the sum.
  const Buffer<int> inputs(Memory::pinned, std::vector<int>{1, 10, 100, 1000, 10000});
  const Buffer<int> d_input(Memory::device, 1);

  for (const int count : {1, 32, 300}) {
    for (const bool chained : {true, false}) {
      describe("%d nodes %s", count, chained ? "in a chain" : "side by side");
      const Buffer<int> d_sums(Memory::device, std::vector<int>(count, 0));
      const Graph graph;
      hipGraphNode_t node = nullptr;
      for (int i = 0; i < count; ++i) {
        int *sum = d_sums.data() + i, *input = d_input.data();
        void* arguments[] = {&sum, &input};
        const hipKernelNodeParams params = kernel_params(add_input, 1, 1, arguments);
        const Nodes after = chained && i > 0 ? Nodes{node} : Nodes{};
        HIPCHECK(hipGraphAddKernelNode(&node, graph, after.data(), after.size(), &params));
      }
      const Executable executable(graph);

      for (size_t launch = 0; launch < inputs.size(); ++launch) {
        HIPCHECK(hipMemcpyAsync(d_input.data(), inputs.data() + launch, sizeof(int),
                                hipMemcpyHostToDevice, stream));
        HIPCHECK(hipGraphLaunch(executable, stream));
      }
      HIPCHECK(hipStreamSynchronize(stream));
      HIPASSERT_ARRAY(d_sums, std::vector<int>(count, 11111));
    }
  }
  passed();
}
