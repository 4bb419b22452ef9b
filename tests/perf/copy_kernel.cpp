// SPDX-License-Identifier: MIT
// A copy through the device, stage by stage: in, a kernel, and out. The kernel that moves a byte a
// thread stands beside a tuned one and hipMemcpyAsync.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp ../../src/benchmark_timing.cpp ../../src/benchmark_check.cpp ../../src/benchmark_machine.cpp ../../src/benchmark_output.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"
#include "tuned_copy.h"

using namespace hiplit;

// A grid-stride loop: a grid of any size covers an array of any length.
__global__ void copy_bytes(unsigned char* destination, const unsigned char* source, size_t bytes) {
  const size_t stride = size_t{gridDim.x} * blockDim.x;
  for (size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x; i < bytes; i += stride) {
    destination[i] = source[i];
  }
}

int main(int argc, char** argv) {
  Benchmark benchmark("copy_kernel", argc, argv);
  const hipStream_t stream = benchmark.stream();

  const std::vector<size_t> sizes = benchmark.sizes({MiB, 257 * MiB, 513 * MiB, 769 * MiB, GiB});
  const std::vector<unsigned char> values = pattern(sizes.back() + 1);
  // Filled from the start, since --filter may leave the copy in out.
  Buffer<> d_input(Memory::device, values), d_output(Memory::device, sizes.back());
  Buffer<> output(Memory::pageable, sizes.back());

  for (const size_t bytes : sizes) {
    const View<unsigned char> expected = view(values.data(), bytes);
    const Expected copied = leaves(d_output, expected);
    const Traffic traffic = read_and_written(bytes);

    benchmark.measure({{"copy_in"}, Timing::completion, payload(bytes)}, copied, [&] {
      HIPCHECK(hipMemcpy(d_output.data(), values.data(), bytes, hipMemcpyHostToDevice));
    });
    benchmark.measure({{"byte_kernel"}, Timing::gated, traffic}, copied, [&] {
      copy_bytes<<<512, 256, 0, stream>>>(d_output.data(), d_input.data(), bytes);
    });
    benchmark.measure({{"tuned_kernel"}, Timing::gated, traffic}, copied,
                      [&] { tuned_copy(d_output.data(), d_input.data(), bytes, stream); });
    benchmark.measure({{"hipMemcpyAsync"}, Timing::gated, traffic}, copied, [&] {
      HIPCHECK(
          hipMemcpyAsync(d_output.data(), d_input.data(), bytes, hipMemcpyDeviceToDevice, stream));
    });
    benchmark.measure(
        {{"copy_out"}, Timing::completion, payload(bytes)}, leaves(output, expected),
        [&] { HIPCHECK(hipMemcpy(output.data(), d_input.data(), bytes, hipMemcpyDeviceToHost)); });
  }

  const size_t bytes = sizes.back();
  benchmark.measure({{"tuned_kernel_misaligned"}, Timing::gated, read_and_written(bytes)},
                    leaves(d_output, view(values.data() + 1, bytes)),
                    [&] { tuned_copy(d_output.data(), d_input.data() + 1, bytes, stream); });
  benchmark.finish();
}
