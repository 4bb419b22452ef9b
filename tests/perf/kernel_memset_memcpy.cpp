// SPDX-License-Identifier: MIT
// memset and memcpy inside a kernel, beside plain loops over the same bytes. They should be alike,
// but a device library built on volatile accesses has made the calls far slower.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"

using namespace hiplit;

constexpr unsigned kThreads = 256;
constexpr size_t kBytesEach = 32;
constexpr unsigned char kFill = 0x5A;

enum class Way { memset_call, memset_loop, memcpy_call, memcpy_loop };

// The length is an argument, so that the compiler cannot replace the call by a few wide stores.
template <Way way>
__global__ void write_bytes(unsigned char* destination, const unsigned char* source,
                            size_t length) {
  const size_t start = (size_t{blockIdx.x} * blockDim.x + threadIdx.x) * length;
  if (way == Way::memset_call) {
    memset(destination + start, kFill, length);
  } else if (way == Way::memcpy_call) {
    memcpy(destination + start, source + start, length);
  } else {
    for (size_t i = start; i < start + length; ++i)
      destination[i] = way == Way::memset_loop ? kFill : source[i];
  }
}

int main(int argc, char** argv) {
  Benchmark benchmark("kernel_memset_memcpy", argc, argv);
  const hipStream_t stream = benchmark.stream();
  const size_t blocks = (benchmark.size(16 * MiB) - 1) / (kThreads * kBytesEach) + 1;
  const size_t bytes = blocks * kThreads * kBytesEach;

  const std::vector<unsigned char> values = pattern(bytes), filled(bytes, kFill);
  const PageBuffer<> d_source(Memory::device, values);
  PageBuffer<> d_out(Memory::device, bytes);

  const auto measure = [&](const char* name, auto* kernel, Traffic traffic, const auto& expected) {
    benchmark.measure({{name}, Timing::gated, traffic}, leaves(d_out, expected), [&] {
      kernel<<<blocks, kThreads, 0, stream>>>(d_out.data(), d_source.data(), kBytesEach);
    });
  };
  measure("memset_call", write_bytes<Way::memset_call>, payload(bytes), filled);
  measure("memset_loop", write_bytes<Way::memset_loop>, payload(bytes), filled);
  measure("memcpy_call", write_bytes<Way::memcpy_call>, read_and_written(bytes), values);
  measure("memcpy_loop", write_bytes<Way::memcpy_loop>, read_and_written(bytes), values);
  benchmark.finish();
}
