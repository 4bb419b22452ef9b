// SPDX-License-Identifier: MIT
// A 3D copy node moves exactly the box it was last given, between volumes of different pitches and
// heights, and reports its parameters.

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
  const Buffer<> d_source(Memory::device, input);
  Buffer<> target(Memory::pinned, input.size());
  const auto check_run = [&](const Executable& executable, const hipMemcpy3DParms& box) {
    std::vector<unsigned char> expected = poisoned(target.size());
    for (size_t z = 0; z < box.extent.depth; ++z) {
      for (size_t y = 0; y < box.extent.height; ++y) {
        memcpy(&expected[index_of(box.dstPtr, box.dstPos, y, z)],
               &input[index_of(box.srcPtr, box.srcPos, y, z)], box.extent.width);
      }
    }
    target.poison();
    executable.run(stream);
    HIPASSERT_ARRAY(target, expected);
  };

  hipMemcpy3DParms narrowing = {};
  narrowing.srcPtr = make_hipPitchedPtr(d_source.data(), 64, 40, 9);
  narrowing.srcPos = make_hipPos(5, 3, 2);
  narrowing.dstPtr = make_hipPitchedPtr(target.data(), 48, 36, 7);
  narrowing.dstPos = make_hipPos(11, 2, 1);
  narrowing.extent = make_hipExtent(21, 4, 3);
  narrowing.kind = hipMemcpyDeviceToHost;
  hipMemcpy3DParms widening = narrowing;
  widening.srcPtr = make_hipPitchedPtr(d_source.data(), 32, 28, 6);
  widening.srcPos = make_hipPos(7, 0, 3);
  widening.dstPos = make_hipPos(3, 0, 0);
  widening.extent = make_hipExtent(17, 5, 2);

  for (const bool narrows : {true, false}) {
    describe("added with the %s pitch in the source", narrows ? "larger" : "smaller");
    hipMemcpy3DParms &added = narrows ? narrowing : widening,
                     &changed = narrows ? widening : narrowing;
    const Graph graph;
    hipGraphNode_t node = nullptr;
    HIPCHECK(hipGraphAddMemcpyNode(&node, graph, nullptr, 0, &added));
    HIPASSERT_EQ(type_of(node), hipGraphNodeTypeMemcpy);
    const Executable executable(graph);
    check_run(executable, added);

    // CUDA refuses to change a box in an executable. Success must mean that it changed.
    const hipError_t status = hipGraphExecMemcpyNodeSetParams(executable, node, &changed);
    HIPCHECK_ERROR(status, hipSuccess, hipErrorInvalidValue);
    check_run(executable, status == hipSuccess ? changed : added);

    HIPCHECK(hipGraphMemcpyNodeSetParams(node, &changed));
    check_run(Executable(graph), changed);

    hipMemcpy3DParms stored = {};
    HIPCHECK(hipGraphMemcpyNodeGetParams(node, &stored));
    HIPASSERT_EQ(stored.srcPtr.ptr, d_source.data());
    HIPASSERT_EQ(stored.srcPtr.pitch, changed.srcPtr.pitch);
    HIPASSERT_EQ(stored.dstPtr.ptr, target.data());
    HIPASSERT_EQ(stored.dstPtr.pitch, changed.dstPtr.pitch);
    HIPASSERT_EQ(memcmp(&stored.srcPos, &changed.srcPos, sizeof(hipPos)), 0);
    HIPASSERT_EQ(memcmp(&stored.dstPos, &changed.dstPos, sizeof(hipPos)), 0);
    HIPASSERT_EQ(memcmp(&stored.extent, &changed.extent, sizeof(hipExtent)), 0);
  }
  passed();
}
