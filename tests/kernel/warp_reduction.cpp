// SPDX-License-Identifier: MIT
// A sum by warp shuffles needs no shared memory and is right at either warp width, because warpSize
// is the width that the host is told and warps are runs of consecutive threads.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

// warpSize is 32 or 64, and not a constant: it cannot size an array or a template.
__global__ void sum_each_warp(unsigned* sums, const unsigned* in) {
  // Threads are numbered along x first, and then cut into warps.
  const unsigned i = (blockIdx.x * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  unsigned sum = in[i];
  for (int distance = warpSize / 2; distance > 0; distance /= 2) sum += __shfl_down(sum, distance);
  if (i % warpSize == 0) sums[i / warpSize] = sum;
}

int main(int argc, char** argv) {
  init(argc, argv);

  constexpr unsigned kBlocks = 5, kThreads = 192;
  const unsigned width = device_attribute(hipDeviceAttributeWarpSize);
  HIPASSERT(width == 32 || width == 64);
  const std::vector<unsigned> input = pattern<unsigned>(kBlocks * kThreads);
  const Buffer<unsigned> d_input(Memory::device, input);
  std::vector<unsigned> expected(input.size() / width, 0);
  for (size_t i = 0; i < input.size(); ++i) expected[i / width] += input[i];

  for (const unsigned rows : {1, 8, 64}) {
    describe("blocks of %u rows", rows);
    const Buffer<unsigned> d_sums(Memory::device, expected.size());
    sum_each_warp<<<kBlocks, dim3(kThreads / rows, rows)>>>(d_sums.data(), d_input.data());
    HIPCHECK(hipGetLastError());
    HIPASSERT_ARRAY(d_sums, expected);
  }
  passed();
}
