// SPDX-License-Identifier: MIT
// A tree reduction in shared memory sums an array of any length in two launches.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kBlocks = 12, kThreads = 256;

// Writes one sum for each block.
__global__ void sum(unsigned* sums, const unsigned* in, size_t count) {
  __shared__ unsigned partial[kThreads];

  // A grid-stride loop fits any length to a fixed grid.
  unsigned own = 0;
  for (size_t i = blockIdx.x * kThreads + threadIdx.x; i < count; i += gridDim.x * kThreads) {
    own += in[i];
  }
  partial[threadIdx.x] = own;

  // The barrier stays even within one warp, whose threads need not move in step.
  for (unsigned half = kThreads / 2; half > 0; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half) partial[threadIdx.x] += partial[threadIdx.x + half];
  }
  if (threadIdx.x == 0) sums[blockIdx.x] = partial[0];
}

int main(int argc, char** argv) {
  init(argc, argv);

  for (const size_t count : {1, 255, 257, 3072, 100003}) {
    describe("%zu elements", count);
    const std::vector<unsigned> input = pattern<unsigned>(count, count);
    const Buffer<unsigned> d_input(Memory::device, input);
    const Buffer<unsigned> d_block_sums(Memory::device, kBlocks);
    const Buffer<unsigned> d_total(Memory::device, 1);

    // Blocks cannot wait for each other, but the second launch waits for the first.
    sum<<<kBlocks, kThreads>>>(d_block_sums.data(), d_input.data(), count);
    HIPCHECK(hipGetLastError());
    sum<<<1, kThreads>>>(d_total.data(), d_block_sums.data(), kBlocks);
    HIPCHECK(hipGetLastError());

    unsigned expected = 0;
    for (const unsigned value : input) expected += value;
    HIPASSERT_EQ(d_total.read()[0], expected);
  }
  passed();
}
