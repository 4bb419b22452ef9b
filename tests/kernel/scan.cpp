// SPDX-License-Identifier: MIT
// A prefix sum over many blocks: each block scans its own part, the totals of the blocks are
// scanned in turn, and each block adds the total of those before it.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kThreads = 128;

__global__ void scan_blocks(unsigned* data, unsigned count, unsigned* totals) {
  __shared__ unsigned sums[kThreads];
  const unsigned i = blockIdx.x * kThreads + threadIdx.x;
  // Threads past the end stay, since all must reach the barriers.
  unsigned sum = i < count ? data[i] : 0;
  for (unsigned distance = 1; distance < kThreads; distance *= 2) {
    sums[threadIdx.x] = sum;
    __syncthreads();
    if (threadIdx.x >= distance) sum += sums[threadIdx.x - distance];
    __syncthreads();
  }
  if (i < count) data[i] = sum;
  if (threadIdx.x == kThreads - 1) totals[blockIdx.x] = sum;
}

__global__ void add_earlier_blocks(unsigned* data, unsigned count, const unsigned* totals) {
  const unsigned i = blockIdx.x * kThreads + threadIdx.x;
  if (blockIdx.x > 0 && i < count) data[i] += totals[blockIdx.x - 1];
}

static void scan(unsigned* d_data, unsigned count) {
  const unsigned blocks = (count + kThreads - 1) / kThreads;
  const Buffer<unsigned> d_totals(Memory::device, blocks);
  scan_blocks<<<blocks, kThreads>>>(d_data, count, d_totals.data());
  HIPCHECK(hipGetLastError());
  if (blocks > 1) {
    scan(d_totals.data(), blocks);
    add_earlier_blocks<<<blocks, kThreads>>>(d_data, count, d_totals.data());
    HIPCHECK(hipGetLastError());
  }
  d_totals.check_guards();
}

int main(int argc, char** argv) {
  init(argc, argv);

  for (const unsigned count : {1U, kThreads, kThreads + 1, kThreads * kThreads + 77}) {
    describe("%u elements", count);
    std::vector<unsigned> values = pattern<unsigned>(count, count);
    const Buffer<unsigned> d_values(Memory::device, values);

    scan(d_values.data(), count);

    for (unsigned i = 1; i < count; ++i) values[i] += values[i - 1];
    HIPASSERT_ARRAY(d_values, values);
  }
  passed();
}
