// SPDX-License-Identifier: MIT
// A memset node fills exactly its rows and elements, for each element size and with gaps between
// rows.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

template <typename T>
void check_fill(hipStream_t stream, T value, size_t width, size_t height) {
  describe("%zu by %zu elements of %zu bytes", width, height, sizeof(T));
  const size_t stride = (width + 16) / 16 * 16;
  const Buffer<T> d_rows(Memory::device, stride * (height + 1));

  hipMemsetParams params = {};
  params.dst = d_rows.data();
  params.elementSize = sizeof(T);
  params.width = width;
  params.height = height;
  params.pitch = stride * sizeof(T);
  params.value = value;
  const Graph graph;
  hipGraphNode_t node = nullptr;
  HIPCHECK(hipGraphAddMemsetNode(&node, graph, nullptr, 0, &params));
  HIPASSERT_EQ(type_of(node), hipGraphNodeTypeMemset);

  hipMemsetParams stored = {};
  HIPCHECK(hipGraphMemsetNodeGetParams(node, &stored));
  HIPASSERT_EQ(stored.dst, params.dst);
  HIPASSERT_EQ(stored.elementSize, sizeof(T));
  HIPASSERT_EQ(stored.width, width);
  HIPASSERT_EQ(stored.height, height);
  HIPASSERT_EQ(static_cast<T>(stored.value), value);
  if (height > 1) HIPASSERT_EQ(stored.pitch, params.pitch);

  Executable(graph).run(stream);
  std::vector<T> expected = poisoned<T>(d_rows.size());
  for (size_t y = 0; y < height; ++y) {
    for (size_t x = 0; x < width; ++x) expected[y * stride + x] = value;
  }
  HIPASSERT_ARRAY(d_rows, expected);
}

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;

  for (const size_t width : {1, 37, 4099}) {
    for (const size_t height : {1, 5}) {
      check_fill<uint8_t>(stream, 0x12, width, height);
      check_fill<uint16_t>(stream, 0x1234, width, height);
      check_fill<uint32_t>(stream, 0x12345678, width, height);
    }
  }
  passed();
}
