// SPDX-License-Identifier: MIT
// A from-symbol node reads the bytes, offset and variable it was last given, in the graph or in one
// executable.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kBytes = 128;
__device__ unsigned char first_table[kBytes];
__constant__ unsigned char second_table[kBytes];

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  const std::vector<unsigned char> first = pattern(kBytes, 1), second = pattern(kBytes, 2);
  HIPCHECK(hipMemcpyToSymbol(HIP_SYMBOL(first_table), first.data(), kBytes));
  HIPCHECK(hipMemcpyToSymbol(HIP_SYMBOL(second_table), second.data(), kBytes));
  HIPCHECK(hipDeviceSynchronize());
  Buffer<> target(Memory::pinned, kBytes);
  constexpr hipMemcpyKind kKind = hipMemcpyDeviceToHost;

  const auto check_run = [&](const Executable& executable, size_t to, const void* data,
                             size_t bytes) {
    std::vector<unsigned char> expected = poisoned(kBytes);
    memcpy(&expected[to], data, bytes);
    target.poison();
    executable.run(stream);
    HIPASSERT_ARRAY(target, expected);
  };

  describe("as added");
  const Graph graph;
  hipGraphNode_t node = nullptr;
  HIPCHECK(hipGraphAddMemcpyNodeFromSymbol(&node, graph, nullptr, 0, target.data(),
                                           HIP_SYMBOL(first_table), 21, 8, kKind));
  check_run(Executable(graph), 0, &first[8], 21);

  describe("set in the graph");
  HIPCHECK(hipGraphMemcpyNodeSetParamsFromSymbol(node, target.data() + 4, HIP_SYMBOL(second_table),
                                                 35, 64, kKind));
  const Executable executable(graph);
  check_run(executable, 4, &second[64], 35);

  describe("set in the executable");
  HIPCHECK(hipGraphExecMemcpyNodeSetParamsFromSymbol(executable, node, target.data() + 16,
                                                     HIP_SYMBOL(first_table), 27, 100, kKind));
  check_run(executable, 16, &first[100], 27);
  check_run(Executable(graph), 4, &second[64], 35);
  passed();
}
