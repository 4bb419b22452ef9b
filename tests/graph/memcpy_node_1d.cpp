// SPDX-License-Identifier: MIT
// 1D copy nodes move exactly their bytes up to, within and down from the device, reading the source
// at each launch.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kSizes[] = {1, 4 * KiB + 3, 64 * KiB + 1, MiB + 1};

int main(int argc, char** argv) {
  const Options options = init(argc, argv);
  const Stream stream;

  for (const size_t bytes : options.sizes_or(kSizes)) {
    describe("%zu bytes", bytes);
    Buffer<> source(Memory::pinned, bytes, 1), result(Memory::pinned, bytes, 2);
    const Buffer<> d_first(Memory::device, bytes, 3), d_second(Memory::device, bytes);

    const Graph graph;
    hipGraphNode_t up = nullptr, across = nullptr, down = nullptr;
    HIPCHECK(hipGraphAddMemcpyNode1D(&up, graph, nullptr, 0, d_first.data(), source.data(), bytes,
                                     hipMemcpyHostToDevice));
    HIPCHECK(hipGraphAddMemcpyNode1D(&across, graph, &up, 1, d_second.data(), d_first.data(), bytes,
                                     hipMemcpyDeviceToDevice));
    HIPCHECK(hipGraphAddMemcpyNode1D(&down, graph, &across, 1, result.data(), d_second.data(),
                                     bytes, hipMemcpyDeviceToHost));
    const Executable executable(graph);

    for (const unsigned seed : {1, 2}) {
      source.write(pattern(bytes, seed));
      executable.run(stream);
      HIPASSERT_ARRAY(result, source);
    }
  }
  passed();
}
