// SPDX-License-Identifier: MIT
// A histogram built by atomics, first in each block's shared memory and then in device memory,
// counts every element once although all blocks contend for a few bins.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kBins = 8, kBlocks = 256, kThreads = 64;

__global__ void histogram(unsigned* counts, float* total, const unsigned char* data, size_t size) {
  __shared__ unsigned block_counts[kBins];
  if (threadIdx.x < kBins) block_counts[threadIdx.x] = 0;
  __syncthreads();
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < size; i += kBlocks * kThreads) {
    atomicAdd(&block_counts[data[i] % kBins], 1U);
    atomicAdd(total, 1.0F);
  }
  __syncthreads();
  if (threadIdx.x < kBins) atomicAdd(&counts[threadIdx.x], block_counts[threadIdx.x]);
}

int main(int argc, char** argv) {
  init(argc, argv);
  const std::vector<unsigned char> data = pattern(256 * KiB + 3);
  std::vector<unsigned> expected(kBins);
  for (const unsigned char element : data) ++expected[element % kBins];

  const Buffer<> d_data(Memory::device, data);
  const Buffer<unsigned> d_counts(Memory::device, std::vector<unsigned>(kBins));
  const Buffer<float> d_total(Memory::device, std::vector<float>(1));
  histogram<<<kBlocks, kThreads>>>(d_counts.data(), d_total.data(), d_data.data(), data.size());
  HIPCHECK(hipGetLastError());

  HIPASSERT_ARRAY(d_counts, expected);
  HIPASSERT_EQ(d_total.read()[0], data.size());
  passed();
}
