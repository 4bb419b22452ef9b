// SPDX-License-Identifier: MIT
// Work queued in a capturing stream does not run, in any mode: it becomes a chain of nodes that
// runs at each launch.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

__global__ void add(float* values, float amount) { values[threadIdx.x] += amount; }

int main(int argc, char** argv) {
  init(argc, argv);
  constexpr size_t kCount = 64, kHalf = kCount / 2;
  const Stream stream;

  for (const auto mode :
       {hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed}) {
    describe("mode %d", static_cast<int>(mode));
    Buffer<float> input(Memory::pinned, pattern<float>(kCount)), output(Memory::pinned, kCount);
    const Buffer<float> d_values(Memory::device, kCount);

    HIPCHECK(hipStreamBeginCapture(stream, mode));
    HIPCHECK(hipMemcpyAsync(d_values.data(), input.data(), input.bytes(), hipMemcpyHostToDevice,
                            stream));
    HIPCHECK(hipMemsetAsync(d_values.data(), 0, kHalf * sizeof(float), stream));
    add<<<1, kCount, 0, stream>>>(d_values.data(), 0.5F);
    HIPCHECK(hipGetLastError());
    constexpr size_t kRow = kHalf * sizeof(float);
    HIPCHECK(hipMemcpy2DAsync(output.data(), kRow, d_values.data(), kRow, kRow, 2,
                              hipMemcpyDeviceToHost, stream));
    hipGraph_t graph = nullptr;
    HIPCHECK(hipStreamEndCapture(stream, &graph));

    HIPCHECK(hipDeviceSynchronize());
    HIPASSERT_ARRAY(d_values, poisoned<float>(kCount));
    HIPASSERT_EQ(nodes_of(graph).size(), 4);
    HIPASSERT_EQ(count_edges(graph), 3);

    const Executable executable(graph);
    for (const unsigned seed : {2, 3}) {
      const std::vector<float> values = pattern<float>(kCount, seed);
      input.write(values);
      executable.run(stream);
      HIPASSERT_ARRAY(
          output, generate(kCount, [&](size_t i) { return (i < kHalf ? 0 : values[i]) + 0.5F; }));
    }
    HIPCHECK(hipGraphDestroy(graph));
  }
  passed();
}
