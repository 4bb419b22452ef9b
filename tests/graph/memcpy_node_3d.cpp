// SPDX-License-Identifier: MIT
// A 3D copy node moves exactly its box between volumes of different pitches, and reports the
// parameters it was given.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

size_t index_of(const hipPitchedPtr& volume, const hipPos& corner, size_t y, size_t z) {
  return ((corner.z + z) * volume.ysize + corner.y + y) * volume.pitch + corner.x;
}

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  const std::vector<unsigned char> input = pattern(64 * 9 * 6);
  const Buffer<> d_source(Memory::device, input), target(Memory::pinned, 48 * 7 * 5);

  hipMemcpy3DParms params = {};
  params.srcPtr = make_hipPitchedPtr(d_source.data(), 64, 64, 9);
  params.srcPos = make_hipPos(5, 3, 2);
  params.dstPtr = make_hipPitchedPtr(target.data(), 48, 48, 7);
  params.dstPos = make_hipPos(11, 2, 1);
  params.extent = make_hipExtent(21, 4, 3);
  params.kind = hipMemcpyDeviceToHost;
  const Graph graph;
  hipGraphNode_t node = nullptr;
  HIPCHECK(hipGraphAddMemcpyNode(&node, graph, nullptr, 0, &params));
  HIPASSERT_EQ(type_of(node), hipGraphNodeTypeMemcpy);

  hipMemcpy3DParms stored = {};
  HIPCHECK(hipGraphMemcpyNodeGetParams(node, &stored));
  HIPASSERT_EQ(stored.srcPtr.ptr, d_source.data());
  HIPASSERT_EQ(stored.srcPtr.pitch, 64);
  HIPASSERT_EQ(stored.dstPtr.ptr, target.data());
  HIPASSERT_EQ(stored.dstPtr.pitch, 48);
  HIPASSERT_EQ(memcmp(&stored.srcPos, &params.srcPos, sizeof(hipPos)), 0);
  HIPASSERT_EQ(memcmp(&stored.dstPos, &params.dstPos, sizeof(hipPos)), 0);
  HIPASSERT_EQ(memcmp(&stored.extent, &params.extent, sizeof(hipExtent)), 0);

  Executable(graph).run(stream);
  std::vector<unsigned char> expected = poisoned(target.size());
  for (size_t z = 0; z < params.extent.depth; ++z) {
    for (size_t y = 0; y < params.extent.height; ++y) {
      memcpy(&expected[index_of(params.dstPtr, params.dstPos, y, z)],
             &input[index_of(params.srcPtr, params.srcPos, y, z)], params.extent.width);
    }
  }
  HIPASSERT_ARRAY(target, expected);
  passed();
}
