// SPDX-License-Identifier: MIT
// The speed of hipMemcpyHtoDAsync on a created stream, from pageable and from pinned memory.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"

using namespace hiplit;

int main(int argc, char** argv) {
  Benchmark benchmark("memcpy_htod_async", argc, argv);

  for (const size_t bytes : benchmark.sizes({4 * KiB, 4 * MiB, 16 * MiB})) {
    const std::vector<unsigned char> values = pattern(bytes);
    PageBuffer<> d_destination(Memory::device, bytes);

    for (const Memory memory : {Memory::pageable, Memory::pinned}) {
      const PageBuffer<> source(memory, values);
      // A copy from pageable memory may block the host, so it cannot be queued behind a gate.
      const Timing timing = memory == Memory::pinned ? Timing::gated : Timing::events;
      benchmark.measure(
          {{name(memory)}, timing, payload(bytes)}, leaves(d_destination, values),
          [&](hipStream_t stream) {
            HIPCHECK(hipMemcpyHtoDAsync(d_destination.device_ptr(), source.data(), bytes, stream));
          });
    }
  }
  benchmark.finish();
}
