// SPDX-License-Identifier: MIT
// A to-symbol node writes the bytes, offset and variable it was last given, in the graph or in one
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
__device__ unsigned char second_table[kBytes];

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  const std::vector<unsigned char> input = pattern(kBytes), blank = poisoned(kBytes);
  const Buffer<> source(Memory::pinned, input);
  constexpr hipMemcpyKind kKind = hipMemcpyHostToDevice;

  const auto check_run = [&](const Executable& executable, const void* table, size_t from,
                             size_t bytes, size_t offset) {
    HIPCHECK(hipMemcpyToSymbol(table, blank.data(), kBytes, 0, kKind));
    HIPCHECK(hipDeviceSynchronize());
    executable.run(stream);
    std::vector<unsigned char> expected = blank, actual = blank;
    memcpy(&expected[offset], &input[from], bytes);
    HIPCHECK(hipMemcpyFromSymbol(actual.data(), table, kBytes, 0, hipMemcpyDeviceToHost));
    HIPASSERT_ARRAY(actual, expected);
  };

  describe("as added");
  const Graph graph;
  hipGraphNode_t node = nullptr;
  HIPCHECK(hipGraphAddMemcpyNodeToSymbol(&node, graph, nullptr, 0, HIP_SYMBOL(first_table),
                                         source.data(), 21, 8, kKind));
  check_run(Executable(graph), &first_table, 0, 21, 8);

  describe("set in the graph");
  HIPCHECK(hipGraphMemcpyNodeSetParamsToSymbol(node, HIP_SYMBOL(second_table), source.data() + 4,
                                               35, 64, kKind));
  const Executable executable(graph);
  check_run(executable, &second_table, 4, 35, 64);

  describe("set in the executable");
  HIPCHECK(hipGraphExecMemcpyNodeSetParamsToSymbol(executable, node, HIP_SYMBOL(first_table),
                                                   source.data() + 16, 27, 100, kKind));
  check_run(executable, &first_table, 16, 27, 100);
  check_run(Executable(graph), &second_table, 4, 35, 64);

  describe("past the end of the variable");
  HIPCHECK_FAILS(hipGraphAddMemcpyNodeToSymbol(&node, graph, nullptr, 0, HIP_SYMBOL(first_table),
                                               source.data(), 21, kBytes - 20, kKind));
  passed();
}
