// SPDX-License-Identifier: MIT
// A __shared__ variable is common to the threads of a block, and separate from other variables and
// from other blocks.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kBlocks = 200, kThreads = 128;

// A device function may have shared memory of its own.
__device__ unsigned from_next_thread(unsigned value) {
  __shared__ unsigned mailbox[kThreads];
  mailbox[threadIdx.x] = value;
  __syncthreads();
  return mailbox[(threadIdx.x + 1) % kThreads];
}

__global__ void exchange(unsigned* out, const unsigned* in) {
  __shared__ unsigned tile[kThreads];
  __shared__ unsigned block_number;
  const unsigned i = blockIdx.x * kThreads + threadIdx.x;
  // Shared memory starts with no defined contents.
  tile[threadIdx.x] = in[i];
  if (threadIdx.x == kThreads - 1) block_number = blockIdx.x;
  __syncthreads();

  const unsigned next = from_next_thread(3 * in[i]);
  out[i] = next + tile[kThreads - 1 - threadIdx.x] + block_number;
}

int main(int argc, char** argv) {
  init(argc, argv);

  const std::vector<unsigned> input = pattern<unsigned>(kBlocks * kThreads);
  const Buffer<unsigned> d_input(Memory::device, input);
  const Buffer<unsigned> d_output(Memory::device, input.size());

  exchange<<<kBlocks, kThreads>>>(d_output.data(), d_input.data());
  HIPCHECK(hipGetLastError());

  HIPASSERT_ARRAY(d_output, generate(input.size(), [&](unsigned i) {
                    const unsigned block = i / kThreads, thread = i % kThreads;
                    const unsigned* tile = &input[block * kThreads];
                    return 3 * tile[(thread + 1) % kThreads] + tile[kThreads - 1 - thread] + block;
                  }));
  passed();
}
