// SPDX-License-Identifier: MIT
// After __threadfence_block, what a thread wrote is visible to another warp of its block that sees
// its flag, with no barrier between them.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

// The writer and the reader are in different warps at either warp size.
constexpr unsigned kReader = 64, kWords = 32, kBlocks = 64, kMaxPolls = 1 << 24;

__global__ void hand_over(unsigned* received, const unsigned* messages) {
  __shared__ unsigned mailbox[kWords];
  __shared__ unsigned ready;
  if (threadIdx.x == 0) ready = 0;
  __syncthreads();

  const unsigned first = blockIdx.x * kWords;
  if (threadIdx.x == 0) {
    for (unsigned i = 0; i < kWords; ++i) mailbox[i] = messages[first + i];
    __threadfence_block();
    atomicExch(&ready, 1U);
  } else if (threadIdx.x == kReader) {
    for (unsigned polls = 0; atomicAdd(&ready, 0U) == 0; ++polls) {
      if (polls == kMaxPolls) return;
    }
    __threadfence_block();
    for (unsigned i = 0; i < kWords; ++i) received[first + i] = mailbox[i];
  }
}

int main(int argc, char** argv) {
  init(argc, argv);
  const std::vector<unsigned> messages = pattern<unsigned>(kBlocks * kWords);
  const Buffer<unsigned> d_messages(Memory::device, messages);
  const Buffer<unsigned> d_received(Memory::device, messages.size());
  hand_over<<<kBlocks, kReader + 1>>>(d_received.data(), d_messages.data());
  HIPCHECK(hipGetLastError());
  HIPASSERT_ARRAY(d_received, messages);
  passed();
}
