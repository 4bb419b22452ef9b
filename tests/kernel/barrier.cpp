// SPDX-License-Identifier: MIT
// __syncthreads holds every thread of a block until all arrive, and makes their earlier writes
// visible, whether or not the block is made of whole warps.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kBlocks = 2, kRounds = 9, kStep = 37;

// Rotates each block's elements in place, in global memory, so that values cross between warps.
__global__ void rotate(unsigned* data) {
  const unsigned count = blockDim.x * blockDim.y;
  const unsigned thread = threadIdx.y * blockDim.x + threadIdx.x;
  data += blockIdx.x * count;
  for (unsigned round = 0; round < kRounds; ++round) {
    const unsigned taken = data[(thread + kStep) % count];
    __syncthreads();  // nobody overwrites an element that is still to be read
    data[thread] = taken + 1;
    __syncthreads();  // nobody reads an element that is still to be written
  }
}

int main(int argc, char** argv) {
  init(argc, argv);

  const unsigned largest = device_attribute(hipDeviceAttributeMaxThreadsPerBlock);
  for (const dim3 block : {dim3(1), dim3(2), dim3(33), dim3(65), dim3(13, 17), dim3(largest)}) {
    describe("block %ux%u", block.x, block.y);
    const unsigned count = block.x * block.y;
    const std::vector<unsigned> input = pattern<unsigned>(kBlocks * count, count);
    const Buffer<unsigned> d_data(Memory::device, input);

    rotate<<<kBlocks, block>>>(d_data.data());
    HIPCHECK(hipGetLastError());

    HIPASSERT_ARRAY(d_data, generate(input.size(), [&](size_t i) {
                      return input[i / count * count + (i + kRounds * kStep) % count] + kRounds;
                    }));
  }
  passed();
}
