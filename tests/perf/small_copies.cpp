// SPDX-License-Identifier: MIT
// The latency of copies from 1 B to 4 KiB with pinned memory: the blocking call against the
// asynchronous one and a wait. ROCm 6.3.3 doubled the first.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"
#include "copy_routes.h"

using namespace hiplit;

int main(int argc, char** argv) {
  Benchmark benchmark("small_copies", argc, argv);
  const hipStream_t stream = benchmark.stream();

  for (const Route& route : {kPinnedUpload, kPinnedDownload}) {
    for (const size_t bytes : benchmark.sizes({1, 16, 256, KiB, 4 * KiB})) {
      const std::vector<unsigned char> values = pattern(bytes);
      const PageBuffer<> from(route.from, values);
      PageBuffer<> to(route.to, bytes);

      benchmark.measure({{"blocking", route.name}, Timing::host, sized(bytes)}, leaves(to, values),
                        [&] { HIPCHECK(hipMemcpy(to.data(), from.data(), bytes, route.kind)); });
      benchmark.measure(
          {{"async_and_wait", route.name}, Timing::host, sized(bytes)}, leaves(to, values), [&] {
            HIPCHECK(hipMemcpyAsync(to.data(), from.data(), bytes, route.kind, stream));
            HIPCHECK(hipStreamSynchronize(stream));
          });
    }
  }
  benchmark.finish();
}
