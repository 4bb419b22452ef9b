// SPDX-License-Identifier: MIT
// What a process pays for its first hipMalloc, hipMemcpy and hipFree, and then for each of 500 of
// them at sizes from 64 B to 16 MiB, or as many as the device has room for.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"

using namespace hiplit;

constexpr size_t kSmallest = 64, kLargest = 16 * MiB;
constexpr size_t kAllocations = 500, kSamples = 10;

// Allocation i is filled from `values + i`, so that two which overlap cannot both be right.
static void check_uploads(const std::vector<void*>& d_allocations, size_t bytes,
                          const unsigned char* values) {
  for (size_t i = 0; i < d_allocations.size(); ++i) {
    // The first and last in full, and both ends of the rest: all of it would be 8 GiB.
    const bool whole = i == 0 || i + 1 == d_allocations.size() || bytes <= 4 * KiB;
    const size_t count = whole ? bytes : 256;
    const auto* d_bytes = static_cast<const unsigned char*>(d_allocations[i]);
    HIPASSERT_ARRAY(download(d_bytes, count), view(values + i, count));
    if (whole) continue;
    const size_t end = bytes - count;
    HIPASSERT_ARRAY(download(d_bytes + end, count), view(values + i + end, count));
  }
}

static void measure(Benchmark& benchmark, const char* label, size_t bytes, size_t samples,
                    size_t calls, const unsigned char* values, Work before_each_allocation) {
  const Timer allocate = benchmark.timer({{label, "hipMalloc"}, Timing::host, sized(bytes)});
  const Timer copy = benchmark.timer({{label, "hipMemcpy"}, Timing::completion, payload(bytes)});
  const Timer release = benchmark.timer({{label, "hipFree"}, Timing::host, sized(bytes)});
  if (!allocate.wanted() && !copy.wanted() && !release.wanted()) return;

  // All are alive at once, so the allocator cannot just hand the same block back.
  std::vector<void*> d_allocations(samples * calls);
  for (size_t first = 0; first < d_allocations.size(); first += calls) {
    allocate.time(calls, [&](size_t i) {
      before_each_allocation();
      HIPCHECK(hipMalloc(&d_allocations[first + i], bytes));
    });
  }
  for (size_t first = 0; first < d_allocations.size(); first += calls) {
    copy.time(calls, [&](size_t i) {
      HIPCHECK(
          hipMemcpy(d_allocations[first + i], values + first + i, bytes, hipMemcpyHostToDevice));
    });
  }
  check_uploads(d_allocations, bytes, values);
  for (size_t first = 0; first < d_allocations.size(); first += calls) {
    release.time(calls, [&](size_t i) { HIPCHECK(hipFree(d_allocations[first + i])); });
  }
}

int main(int argc, char** argv) {
  Benchmark benchmark("malloc_copy_free", argc, argv, Benchmark::Device::open_later);

  // Selecting the device starts the runtime, so it is part of the first allocation's cost.
  measure(benchmark, "first", kSmallest, 1, 1, pattern(kSmallest).data(),
          [&] { select_device(benchmark.device()); });
  benchmark.open_device();

  const size_t largest = benchmark.size(kLargest);
  const std::vector<unsigned char> values = pattern(largest + kAllocations, 2);
  const size_t samples = benchmark.quick() ? 1 : kSamples;
  for (size_t bytes = benchmark.size(kSmallest); bytes <= largest; bytes *= 2) {
    const size_t fitting = benchmark.room() / bytes / samples;
    if (fitting == 0)
      skipped("the device has no room for %zu allocations of %zu bytes", samples, bytes);
    const size_t wanted = benchmark.quick() ? 2 : kAllocations / kSamples;
    measure(benchmark, "later", bytes, samples, wanted < fitting ? wanted : fitting, values.data(),
            [] {});
  }
  benchmark.finish();
}
