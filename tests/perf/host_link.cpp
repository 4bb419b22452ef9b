// SPDX-License-Identifier: MIT
// The bandwidth between pinned host memory and the device: by the copy engines and by a kernel, in
// each direction and in both at once.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"
#include "tuned_copy.h"

using namespace hiplit;

int main(int argc, char** argv) {
  Benchmark benchmark("host_link", argc, argv);

  const std::vector<size_t> sizes = benchmark.sizes({4 * KiB, 64 * KiB, MiB, 16 * MiB, 128 * MiB});
  const std::vector<unsigned char> values = pattern(sizes.back());
  const PageBuffer<> source(Memory::pinned, values), d_source(Memory::device, values);
  PageBuffer<> destination(Memory::pinned, values.size()),
      d_destination(Memory::device, values.size());
  // Few enough blocks that a kernel going the other way finds room on the device too.
  const size_t blocks = 2 * device_attribute(hipDeviceAttributeMultiprocessorCount);

  for (const bool by_kernel : {false, true}) {
    const char* mover = by_kernel ? "kernel" : "copy_engine";
    for (const size_t bytes : sizes) {
      const View<unsigned char> expected = view(values.data(), bytes);
      const auto copy = [&](const Buffer<>& to, const Buffer<>& from, hipStream_t queue) {
        if (by_kernel) return tuned_copy(to.data(), from.data(), bytes, queue, blocks);
        HIPCHECK(hipMemcpyAsync(to.data(), from.data(), bytes, hipMemcpyDefault, queue));
      };
      benchmark.measure({{mover, "upload"}, Timing::gated, payload(bytes)},
                        leaves(d_destination, expected),
                        [&](hipStream_t stream) { copy(d_destination, source, stream); });
      benchmark.measure({{mover, "download"}, Timing::gated, payload(bytes)},
                        leaves(destination, expected),
                        [&](hipStream_t stream) { copy(destination, d_source, stream); });
      benchmark.measure({{mover, "both"}, Timing::gated, both_directions(bytes)},
                        {leaves(d_destination, expected), leaves(destination, expected)},
                        [&](hipStream_t up, hipStream_t down) {
                          copy(d_destination, source, up);
                          copy(destination, d_source, down);
                        });
    }
  }
  benchmark.finish();
}
