// SPDX-License-Identifier: MIT
// The cost of having a stream write a word of memory, and wait for one that is already set.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * REQUIRES: hipStreamWaitValue64 -- the headers must declare stream memory operations
 * HIT_END
 */

#include "benchmark.h"
#include "hip_versions.h"

using namespace hiplit;

int main(int argc, char** argv) {
  Benchmark benchmark("stream_values", argc, argv);
  const hipStream_t stream = benchmark.stream();
  void* signal = nullptr;
  const hipError_t status = allocate_signal(&signal);
  if (status == hipErrorNotSupported) skipped("the device cannot wait on a value");
  HIPCHECK(status);
  auto* word = static_cast<volatile uint64_t*>(signal);
  *word = 0;

  // Each wait asks for the value that the write before it stores, so a lost write would hang it:
  // the writes are therefore checked first, alone.
  uint32_t narrow = 0;
  const auto write_narrow = [&] { HIPCHECK(hipStreamWriteValue32(stream, signal, ++narrow, 0)); };
  const auto narrow_arrived = [&] { HIPASSERT_EQ(static_cast<uint32_t>(*word), narrow); };
  benchmark.measure({{"hipStreamWriteValue32"}, Timing::completion}, write_narrow, narrow_arrived);
  benchmark.measure(
      {{"hipStreamWaitValue32_after_write"}, Timing::completion},
      [&] {
        write_narrow();
        HIPCHECK(hipStreamWaitValue32(stream, signal, narrow, hipStreamWaitValueEq, UINT32_MAX));
      },
      narrow_arrived);

  uint64_t wide = uint64_t{1} << 40;
  const auto write_wide = [&] { HIPCHECK(hipStreamWriteValue64(stream, signal, ++wide, 0)); };
  const auto wide_arrived = [&] { HIPASSERT_EQ(*word, wide); };
  benchmark.measure({{"hipStreamWriteValue64"}, Timing::completion}, write_wide, wide_arrived);
  benchmark.measure(
      {{"hipStreamWaitValue64_after_write"}, Timing::completion},
      [&] {
        write_wide();
        HIPCHECK(hipStreamWaitValue64(stream, signal, wide, hipStreamWaitValueEq, UINT64_MAX));
      },
      wide_arrived);

  HIPCHECK(free_signal(signal));
  benchmark.finish();
}
