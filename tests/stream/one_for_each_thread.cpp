// SPDX-License-Identifier: MIT
// Host threads that create, use and destroy their own streams, events and memory at the same time
// each get their own results.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "stream_helpers.h"
#include "test_common.h"

using namespace hiplit;

__global__ void add(float* values, float amount) { values[threadIdx.x] += amount; }

int main(int argc, char** argv) {
  init(argc, argv);
  constexpr size_t kCount = 128;

  on_threads<4>([](int thread) {
    for (int round = 0; round < 20; ++round) {
      describe("thread %d, round %d", thread, round);
      const std::vector<float> input = pattern<float>(kCount, 100 * thread + round);
      const Buffer<float> d_values(Memory::device, input), output(Memory::pinned, kCount);
      const Stream stream;
      const Event done;

      add<<<1, kCount, 0, stream>>>(d_values.data(), 0.5F);
      HIPCHECK(hipGetLastError());
      HIPCHECK(hipMemcpyAsync(output.data(), d_values.data(), output.bytes(), hipMemcpyDeviceToHost,
                              stream));
      HIPCHECK(hipEventRecord(done, stream));
      HIPCHECK(hipEventSynchronize(done));
      HIPASSERT_ARRAY(output, generate(kCount, [&](size_t i) { return input[i] + 0.5F; }));
    }
  });
  passed();
}
