// SPDX-License-Identifier: MIT
// A copy through the device, stage by stage: in, a kernel, and out. The kernel that moves a byte a
// thread stands beside a tuned one and hipMemcpyAsync.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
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

  const std::vector<size_t> sizes = benchmark.sizes({MiB, 257 * MiB, 513 * MiB, 769 * MiB});
  const size_t largest = benchmark.size(GiB);
  const std::vector<unsigned char> values = pattern(largest + 1);
  // Filled from the start, since --filter may leave the copy in out.
  const PageBuffer<> d_input(Memory::device, values);
  PageBuffer<> d_output(Memory::device, largest), output(Memory::pageable, sizes.back());

  const auto measure_on_device = [&](size_t bytes) {
    const Expected copied = leaves(d_output, view(values.data(), bytes));
    const Traffic traffic = read_and_written(bytes);
    benchmark.measure({{"byte_kernel"}, Timing::gated, traffic}, copied, [&](hipStream_t stream) {
      copy_bytes<<<512, 256, 0, stream>>>(d_output.data(), d_input.data(), bytes);
    });
    benchmark.measure({{"tuned_kernel"}, Timing::gated, traffic}, copied, [&](hipStream_t stream) {
      tuned_copy(d_output.data(), d_input.data(), bytes, stream);
    });
    benchmark.measure({{"hipMemcpyAsync"}, Timing::gated, traffic}, copied,
                      [&](hipStream_t stream) {
                        HIPCHECK(hipMemcpyAsync(d_output.data(), d_input.data(), bytes,
                                                hipMemcpyDeviceToDevice, stream));
                      });
  };

  for (const size_t bytes : sizes) {
    const View<unsigned char> expected = view(values.data(), bytes);
    benchmark.measure(
        {{"copy_in"}, Timing::completion, payload(bytes)}, leaves(d_output, expected),
        [&] { HIPCHECK(hipMemcpy(d_output.data(), values.data(), bytes, hipMemcpyHostToDevice)); });
    measure_on_device(bytes);
    benchmark.measure(
        {{"copy_out"}, Timing::completion, payload(bytes)}, leaves(output, expected),
        [&] { HIPCHECK(hipMemcpy(output.data(), d_input.data(), bytes, hipMemcpyDeviceToHost)); });
  }

  if (largest != sizes.back()) measure_on_device(largest);
  benchmark.measure({{"tuned_kernel_misaligned"}, Timing::gated, read_and_written(largest)},
                    leaves(d_output, view(values.data() + 1, largest)), [&](hipStream_t stream) {
                      tuned_copy(d_output.data(), d_input.data() + 1, largest, stream);
                    });
  benchmark.finish();
}
