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

constexpr size_t kMostThreads = 16, kPieceBytes = MiB;

int main(int argc, char** argv) {
  Benchmark benchmark("staged_copy", argc, argv);
  const size_t bytes = benchmark.size(GiB);
  const std::vector<unsigned char> values = pattern(bytes);
  Buffer<> d_memory(Memory::device, bytes), result(Memory::pageable, bytes);
  // Waiting threads spin, so more of them than there are cores would only slow it.
  StagedCopier copier(usable_cores() < kMostThreads ? usable_cores() : kMostThreads, kPieceBytes);

  benchmark.measure(
      {{"upload", "hipMemcpy"}, Timing::completion, payload(bytes)}, leaves(d_memory, values),
      [&] { HIPCHECK(hipMemcpy(d_memory.data(), values.data(), bytes, hipMemcpyHostToDevice)); });
  benchmark.measure({{"upload", "staged"}, Timing::completion, payload(bytes)},
                    leaves(d_memory, values),
                    [&] { copier.upload(d_memory.data(), values.data(), bytes); });

  d_memory.write(values);
  benchmark.measure(
      {{"download", "hipMemcpy"}, Timing::completion, payload(bytes)}, leaves(result, values),
      [&] { HIPCHECK(hipMemcpy(result.data(), d_memory.data(), bytes, hipMemcpyDeviceToHost)); });
  benchmark.measure({{"download", "staged"}, Timing::completion, payload(bytes)},
                    leaves(result, values),
                    [&] { copier.download(result.data(), d_memory.data(), bytes); });
  benchmark.finish();
}
