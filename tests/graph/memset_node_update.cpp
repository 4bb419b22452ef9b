// SPDX-License-Identifier: MIT
// A memset node fills what it was last told to, in the graph or in one executable.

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
  Buffer<unsigned> d_words(Memory::device, 128);
  const auto check_run = [&](const Executable& executable, const hipMemsetParams& params) {
    std::vector<unsigned> expected = poisoned<unsigned>(d_words.size());
    const size_t first = static_cast<unsigned*>(params.dst) - d_words.data();
    for (size_t i = 0; i < params.width; ++i) expected[first + i] = params.value;
    d_words.poison();
    executable.run(stream);
    HIPASSERT_ARRAY(d_words, expected);
  };
  const hipMemsetParams added = fill_params(d_words.data(), 10, 0x01020304);
  const hipMemsetParams in_graph = fill_params(d_words.data() + 16, 33, 0x05060708);
  const hipMemsetParams in_executable = fill_params(d_words.data() + 64, 33, 0x090A0B0C);

  const Graph graph;
  hipGraphNode_t node = nullptr;
  HIPCHECK(hipGraphAddMemsetNode(&node, graph, nullptr, 0, &added));
  const Executable first(graph);

  describe("set in the graph");
  HIPCHECK(hipGraphMemsetNodeSetParams(node, &in_graph));
  const Executable second(graph);
  check_run(second, in_graph);
  check_run(first, added);

  describe("set in the executable");
  HIPCHECK(hipGraphExecMemsetNodeSetParams(second, node, &in_executable));
  check_run(second, in_executable);
  check_run(Executable(graph), in_graph);
  passed();
}
