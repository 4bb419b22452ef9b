// SPDX-License-Identifier: MIT
// The speed of hipMemcpyFromSymbolAsync for one value and for arrays, whole and from half way. Each
// timed download follows an untimed upload of new values.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"

using namespace hiplit;

constexpr size_t kSymbolCount = 1024 * 1024;
__device__ int d_symbol[kSymbolCount];

// Downloads elements `first` to `count` into the same place in a host array.
static void measure(Benchmark& benchmark, const char* label, size_t count, size_t first) {
  const hipStream_t stream = benchmark.stream();
  const size_t offset = first * sizeof(int), bytes = count * sizeof(int) - offset;
  PageBuffer<int> result(Memory::pageable, count);

  const Timer download = benchmark.timer({{label}, Timing::events, payload(bytes)});
  for (unsigned seed = 0; benchmark.sampling(); ++seed) {
    std::vector<int> values = pattern<int>(count, seed);
    HIPCHECK(hipMemcpyToSymbolAsync(HIP_SYMBOL(d_symbol), values.data(), count * sizeof(int), 0,
                                    hipMemcpyHostToDevice, stream));
    download.time(1, [&] {
      HIPCHECK(hipMemcpyFromSymbolAsync(result.data() + first, HIP_SYMBOL(d_symbol), bytes, offset,
                                        hipMemcpyDeviceToHost, stream));
    });
    memset(values.data(), kPoison, offset);
    HIPASSERT_ARRAY(result.read(), values);
  }
}

int main(int argc, char** argv) {
  Benchmark benchmark("memcpy_from_symbol_async", argc, argv);

  measure(benchmark, "one_value", 1, 0);
  for (const size_t bytes : benchmark.sizes({4 * KiB, 16 * KiB, 2 * MiB})) {
    const size_t count = bytes / sizeof(int);
    if (count == 0 || count > kSymbolCount) skipped("the symbol holds from 4 B to 4 MiB");
    measure(benchmark, "array", count, 0);
    measure(benchmark, "second_half", count, count / 2);
  }
  benchmark.finish();
}
