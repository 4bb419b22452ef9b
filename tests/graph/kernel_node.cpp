// SPDX-License-Identifier: MIT
// A kernel node launches with the kernel, shape and copied arguments it was last given, in the
// graph or in one executable.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

__global__ void count_up(int* values, int start) {
  const int i = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
  values[i] = start + i;
}

__global__ void count_down(int* values, int start) {
  const int i = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
  values[i] = start - i;
}

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  Buffer<int> d_values(Memory::device, 256);
  const auto check_run = [&](const Executable& executable, int count, int start, int step) {
    std::vector<int> expected = poisoned<int>(d_values.size());
    for (int i = 0; i < count; ++i) expected[i] = start + step * i;
    d_values.poison();
    executable.run(stream);
    HIPASSERT_ARRAY(d_values, expected);
  };

  describe("as added");
  int *values = d_values.data(), start = 1000;
  void* arguments[] = {&values, &start};
  hipKernelNodeParams params = kernel_params(count_up, 2, 32, arguments);
  const Graph graph;
  hipGraphNode_t node = nullptr;
  HIPCHECK(hipGraphAddKernelNode(&node, graph, nullptr, 0, &params));
  HIPASSERT_EQ(type_of(node), hipGraphNodeTypeKernel);
  start = 2000;
  const Executable first(graph);
  check_run(first, 2 * 32, 1000, 1);

  describe("set in the graph");
  params = kernel_params(count_down, 3, 48, arguments);
  params.sharedMemBytes = 512;
  HIPCHECK(hipGraphKernelNodeSetParams(node, &params));
  start = 3000;
  const Executable second(graph);
  check_run(second, 3 * 48, 2000, -1);
  check_run(first, 2 * 32, 1000, 1);

  describe("set in the executable");
  params = kernel_params(count_down, 5, 16, arguments);
  HIPCHECK(hipGraphExecKernelNodeSetParams(second, node, &params));
  start = 4000;
  check_run(second, 5 * 16, 3000, -1);

  describe("read back from the graph");
  hipKernelNodeParams stored = {};
  HIPCHECK(hipGraphKernelNodeGetParams(node, &stored));
  HIPASSERT_EQ(stored.func, reinterpret_cast<void*>(count_down));
  HIPASSERT_EQ(stored.gridDim.x, 3);
  HIPASSERT_EQ(stored.blockDim.x, 48);
  HIPASSERT_EQ(stored.sharedMemBytes, 512);
  HIPASSERT_EQ(*static_cast<int**>(stored.kernelParams[0]), values);
  HIPASSERT_EQ(*static_cast<int*>(stored.kernelParams[1]), 2000);
  passed();
}
