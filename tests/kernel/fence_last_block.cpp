// SPDX-License-Identifier: MIT
// After __threadfence, a block's results are visible to any block that sees its atomic ticket, so
// the last block to finish can sum them all in the same launch.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kBlocks = 512, kPerBlock = 16;

__global__ void sum(unsigned* total, volatile unsigned* partial_sums, unsigned* tickets,
                    const unsigned* data) {
  unsigned partial = 0;
  for (unsigned i = 0; i < kPerBlock; ++i) partial += data[blockIdx.x * kPerBlock + i];
  partial_sums[blockIdx.x] = partial;
  __threadfence();

  // The last ticket also resets the counter for the next launch.
  if (atomicInc(tickets, kBlocks - 1) != kBlocks - 1) return;
  __threadfence();
  *total = 0;
  for (unsigned block = 0; block < kBlocks; ++block) *total += partial_sums[block];
}

int main(int argc, char** argv) {
  init(argc, argv);
  Buffer<unsigned> d_data(Memory::device, kBlocks * kPerBlock);
  const Buffer<unsigned> d_total(Memory::device, 1), d_partial_sums(Memory::device, kBlocks);
  const Buffer<unsigned> d_tickets(Memory::device, std::vector<unsigned>(1));

  // Each round leaves stale partial sums for the next to trip over.
  for (unsigned round = 1; round <= 50; ++round) {
    describe("round %u", round);
    const std::vector<unsigned> data = pattern<unsigned>(d_data.size(), round);
    unsigned expected = 0;
    for (const unsigned element : data) expected += element;
    d_data.write(data);
    sum<<<kBlocks, 1>>>(d_total.data(), d_partial_sums.data(), d_tickets.data(), d_data.data());
    HIPCHECK(hipGetLastError());
    HIPASSERT_EQ(d_total.read()[0], expected);
  }
  passed();
}
