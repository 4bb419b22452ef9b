// SPDX-License-Identifier: MIT
// Upload, compute and download take the sum of their times on one stream, and little more than
// the longest of them once the data is cut into pieces on several.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"

using namespace hiplit;

constexpr unsigned kThreads = 256, kMultiplier = 2654435761;
constexpr size_t kPieces = 12, kStreams = 3;

// Work whose length `rounds` sets, and whose result the host can find in one multiplication.
__global__ void compute(unsigned* out, const unsigned* in, size_t count, unsigned rounds) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i >= count) return;
  const unsigned input = in[i];
  unsigned value = input;
  for (unsigned round = 0; round < rounds; ++round) value = value * kMultiplier + input;
  out[i] = value;
}

int main(int argc, char** argv) {
  Benchmark benchmark("copy_compute_overlap", argc, argv);
  const size_t count = (benchmark.size(64 * MiB) + sizeof(unsigned) - 1) / sizeof(unsigned);
  const size_t bytes = count * sizeof(unsigned);
  // More work for a larger device keeps the kernel about as long as a copy.
  const unsigned rounds = 8 * device_attribute(hipDeviceAttributeMultiprocessorCount);
  unsigned factor = 1;
  for (unsigned round = 0; round < rounds; ++round) factor = factor * kMultiplier + 1;

  std::vector<unsigned> values = pattern<unsigned>(count);
  const PageBuffer<unsigned> input(Memory::pinned, values);
  for (unsigned& value : values) value *= factor;
  PageBuffer<unsigned> d_input(Memory::device, count), d_output(Memory::device, count),
      output(Memory::pinned, count);

  hipStream_t streams[kStreams] = {};
  for (hipStream_t& stream : streams)
    HIPCHECK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));

  for (const size_t pieces : {size_t{1}, kPieces}) {
    // With the device's buffers poisoned too, a stage that does nothing cannot go unseen.
    const std::initializer_list<Expected> stages = {leaves(d_input, view(input.data(), count)),
                                                    leaves(d_output, values),
                                                    leaves(output, values)};
    benchmark.measure(
        {{pieces == 1 ? "serial" : "overlapped"}, Timing::completion, payload(bytes)}, stages, [&] {
          for (size_t piece = 0; piece < pieces; ++piece) {
            const size_t first = piece * count / pieces,
                         length = (piece + 1) * count / pieces - first;
            const hipStream_t stream = streams[piece % kStreams];
            HIPCHECK(hipMemcpyAsync(d_input.data() + first, input.data() + first,
                                    length * sizeof(unsigned), hipMemcpyHostToDevice, stream));
            compute<<<length / kThreads + 1, kThreads, 0, stream>>>(
                d_output.data() + first, d_input.data() + first, length, rounds);
            HIPCHECK(hipMemcpyAsync(output.data() + first, d_output.data() + first,
                                    length * sizeof(unsigned), hipMemcpyDeviceToHost, stream));
          }
        });
  }

  for (const hipStream_t stream : streams) HIPCHECK(hipStreamDestroy(stream));
  benchmark.finish();
}
