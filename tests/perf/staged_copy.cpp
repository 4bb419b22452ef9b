// SPDX-License-Identifier: MIT
// Pageable memory moves several times faster through pinned staging on several threads than
// through hipMemcpy, in both directions.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "staged_copy.h"

#include "benchmark.h"

using namespace hiplit;

constexpr size_t kLargestPiece = 4 * MiB, kMostThreads = 16;

int main(int argc, char** argv) {
  Benchmark benchmark("staged_copy", argc, argv);
  const size_t bytes = benchmark.size(GiB);
  const std::vector<unsigned char> values = pattern(bytes);
  const PageBuffer<> d_source(Memory::device, values);
  PageBuffer<> d_destination(Memory::device, bytes), destination(Memory::pageable, bytes);
  const Expected uploaded = leaves(d_destination, values), downloaded = leaves(destination, values);

  benchmark.measure({{"upload", "hipMemcpy"}, Timing::completion, payload(bytes)}, uploaded, [&] {
    HIPCHECK(hipMemcpy(d_destination.data(), values.data(), bytes, hipMemcpyHostToDevice));
  });
  benchmark.measure(
      {{"download", "hipMemcpy"}, Timing::completion, payload(bytes)}, downloaded, [&] {
        HIPCHECK(hipMemcpy(destination.data(), d_source.data(), bytes, hipMemcpyDeviceToHost));
      });

  // Waiting threads spin, so more of them than there are cores would only slow it.
  StagedCopier copier(usable_cores() < kMostThreads ? usable_cores() : kMostThreads, kLargestPiece);
  const auto staged = [&](const char* direction, const Expected& expected, Work copy) {
    copier.tune(copy);
    printf("Staged %s: %zu threads, pieces of %zu MiB\n", direction, copier.setting().threads,
           copier.setting().piece_bytes / MiB);
    benchmark.measure({{direction, "staged"}, Timing::completion, payload(bytes)}, expected, copy);
  };
  staged("upload", uploaded, [&] { copier.upload(d_destination.data(), values.data(), bytes); });
  staged("download", downloaded,
         [&] { copier.download(destination.data(), d_source.data(), bytes); });
  benchmark.finish();
}
