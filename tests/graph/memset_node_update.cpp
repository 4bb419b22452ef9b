// SPDX-License-Identifier: MIT
// A memset node fills the rows it was last told to, in the graph or in one executable.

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
  Buffer<unsigned> d_words(Memory::device, 1024);
  const auto fill = [&](size_t first, size_t width, size_t height, size_t stride, unsigned value) {
    hipMemsetParams params = fill_params(d_words.data() + first, width, value);
    params.height = height;
    params.pitch = stride * sizeof(unsigned);
    return params;
  };
  const auto check_run = [&](const Executable& executable, const hipMemsetParams& params) {
    std::vector<unsigned> expected = poisoned<unsigned>(d_words.size());
    const size_t first = static_cast<unsigned*>(params.dst) - d_words.data();
    for (size_t y = 0; y < params.height; ++y) {
      for (size_t x = 0; x < params.width; ++x)
        expected[first + y * params.pitch / sizeof(unsigned) + x] = params.value;
    }
    d_words.poison();
    executable.run(stream);
    HIPASSERT_ARRAY(d_words, expected);
  };

  for (const size_t height : {1, 3}) {
    describe("%zu rows, set in the graph", height);
    const hipMemsetParams added = fill(0, 10, height, 32, 0x01020304);
    const hipMemsetParams in_graph = fill(64, 33, height, 64, 0x05060708);
    const Graph graph;
    hipGraphNode_t node = nullptr;
    HIPCHECK(hipGraphAddMemsetNode(&node, graph, nullptr, 0, &added));
    const Executable first(graph);
    HIPCHECK(hipGraphMemsetNodeSetParams(node, &in_graph));
    const Executable second(graph);
    check_run(second, in_graph);
    check_run(first, added);

    // In an executable, a fill of several rows must keep its shape.
    for (const unsigned start : {256, 512}) {
      describe("%zu rows, set in the executable to start at %u", height, start);
      const hipMemsetParams in_executable = fill(start, 33, height, 64, 0x090A0B0C + start);
      const hipError_t status = hipGraphExecMemsetNodeSetParams(second, node, &in_executable);
      // Older runtimes refuse several rows altogether.
      if (height > 1 && status == hipErrorInvalidValue) break;
      HIPCHECK(status);
      check_run(second, in_executable);
    }
    check_run(Executable(graph), in_graph);
  }
  passed();
}
