// SPDX-License-Identifier: MIT
// A copy node in 1D or 3D form moves what it was last told to, in the graph or in one executable.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

struct Copy {
  size_t to, from, bytes;
};
constexpr Copy kAdded = {0, 8, 16}, kInGraph = {32, 64, 77},
               kInExecutable[] = {{128, 4, 51}, {200, 12, 19}};

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  const std::vector<unsigned char> input = pattern(256);
  const Buffer<> source(Memory::pinned, input);
  Buffer<> d_target(Memory::device, input.size());
  constexpr hipMemcpyKind kKind = hipMemcpyHostToDevice;

  const auto check_run = [&](const Executable& executable, const Copy& copy) {
    std::vector<unsigned char> expected = poisoned(input.size());
    memcpy(&expected[copy.to], &input[copy.from], copy.bytes);
    d_target.poison();
    executable.run(stream);
    HIPASSERT_ARRAY(d_target, expected);
  };
  const auto to = [&](const Copy& copy) { return d_target.data() + copy.to; };
  const auto from = [&](const Copy& copy) { return source.data() + copy.from; };
  // CUDA changes an executable's copy only if it is a single row.
  const auto row = [&](const Copy& copy) {
    hipMemcpy3DParms params = {};
    params.dstPtr = make_hipPitchedPtr(d_target.data(), input.size(), input.size(), 1);
    params.dstPos = make_hipPos(copy.to, 0, 0);
    params.srcPtr = make_hipPitchedPtr(source.data(), input.size(), input.size(), 1);
    params.srcPos = make_hipPos(copy.from, 0, 0);
    params.extent = make_hipExtent(copy.bytes, 1, 1);
    params.kind = kKind;
    return params;
  };

  for (const bool as_3d : {false, true}) {
    describe("the %s calls", as_3d ? "3D" : "1D");
    const Graph graph;
    hipGraphNode_t node = nullptr;
    hipMemcpy3DParms params = row(kAdded);
    HIPCHECK(as_3d ? hipGraphAddMemcpyNode(&node, graph, nullptr, 0, &params)
                   : hipGraphAddMemcpyNode1D(&node, graph, nullptr, 0, to(kAdded), from(kAdded),
                                             kAdded.bytes, kKind));
    const Executable first(graph);

    params = row(kInGraph);
    HIPCHECK(as_3d ? hipGraphMemcpyNodeSetParams(node, &params)
                   : hipGraphMemcpyNodeSetParams1D(node, to(kInGraph), from(kInGraph),
                                                   kInGraph.bytes, kKind));
    const Executable second(graph);
    check_run(second, kInGraph);
    check_run(first, kAdded);

    for (const Copy& copy : kInExecutable) {
      params = row(copy);
      HIPCHECK(as_3d ? hipGraphExecMemcpyNodeSetParams(second, node, &params)
                     : hipGraphExecMemcpyNodeSetParams1D(second, node, to(copy), from(copy),
                                                         copy.bytes, kKind));
      check_run(second, copy);
    }
    check_run(Executable(graph), kInGraph);
  }
  passed();
}
