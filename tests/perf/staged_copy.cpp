// SPDX-License-Identifier: MIT
// Pageable memory moves several times faster through pinned staging on several threads than
// through hipMemcpy, in both directions.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp ../../src/benchmark_timing.cpp ../../src/benchmark_check.cpp ../../src/benchmark_machine.cpp ../../src/benchmark_output.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "staged_copy.h"

#include "benchmark.h"

using namespace hiplit;

// Which is fastest depends on the host's caches and memory channels.
struct Shape {
  size_t threads, piece_bytes;
};
constexpr Shape kShapes[] = {{8, 4 * MiB}, {16, MiB}};

int main(int argc, char** argv) {
  Benchmark benchmark("staged_copy", argc, argv);
  const size_t bytes = benchmark.size(GiB);
  const std::vector<unsigned char> values = pattern(bytes);
  const PageBuffer<> d_source(Memory::device, values);
  PageBuffer<> d_destination(Memory::device, bytes), destination(Memory::pageable, bytes);

  const auto measure = [&](const char* how, Work upload, Work download) {
    benchmark.measure({{"upload", how}, Timing::completion, payload(bytes)},
                      leaves(d_destination, values), upload);
    benchmark.measure({{"download", how}, Timing::completion, payload(bytes)},
                      leaves(destination, values), download);
  };
  measure(
      "hipMemcpy",
      [&] {
        HIPCHECK(hipMemcpy(d_destination.data(), values.data(), bytes, hipMemcpyHostToDevice));
      },
      [&] {
        HIPCHECK(hipMemcpy(destination.data(), d_source.data(), bytes, hipMemcpyDeviceToHost));
      });

  for (const Shape& shape : kShapes) {
    // Waiting threads spin, so more of them than there are cores would only slow it.
    const size_t threads = shape.threads < usable_cores() ? shape.threads : usable_cores();
    StagedCopier copier(threads, shape.piece_bytes);
    measure(
        numbered("staged_MiB", shape.piece_bytes / MiB).characters,
        [&] { copier.upload(d_destination.data(), values.data(), bytes); },
        [&] { copier.download(destination.data(), d_source.data(), bytes); });
  }
  benchmark.finish();
}
