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

// Larger pieces leave the link idle for longer at either end; smaller ones cost more to issue.
constexpr size_t kPieceBytes = 2 * MiB, kMostThreads = 16;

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

  // Waiting threads spin, so more of them than there are cores would only slow it.
  StagedCopier copier(usable_cores() < kMostThreads ? usable_cores() : kMostThreads, kPieceBytes);
  measure(
      "staged", [&] { copier.upload(d_destination.data(), values.data(), bytes); },
      [&] { copier.download(destination.data(), d_source.data(), bytes); });
  benchmark.finish();
}
