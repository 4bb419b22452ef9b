// SPDX-License-Identifier: MIT
// hipOccupancyMaxPotentialBlockSize suggests a block that can be launched and obeys the given
// limit, and the grid that fills the device with it.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "occupancy_checks.h"
#include "test_common.h"

using namespace hiplit;

__global__ void number(unsigned* out, unsigned count) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) out[i] = i;
}

static Suggestion suggest(size_t shared_bytes, int thread_limit) {
  Suggestion suggestion;
  HIPCHECK(hipOccupancyMaxPotentialBlockSize(&suggestion.blocks, &suggestion.threads, number,
                                             shared_bytes, thread_limit));
  return suggestion;
}

int main(int argc, char** argv) {
  init(argc, argv);

  check_suggestions(suggest, [](int threads, size_t bytes) {
    int blocks = -1;
    HIPCHECK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, number, threads, bytes));
    return blocks;
  });

  describe("a launch with the suggested block");
  constexpr unsigned kCount = 5000;
  const Buffer<unsigned> d_numbers(Memory::device, kCount);
  const int threads = suggest(0, 0).threads;
  number<<<(kCount + threads - 1) / threads, threads>>>(d_numbers.data(), kCount);
  HIPCHECK(hipGetLastError());
  HIPASSERT_ARRAY(d_numbers, generate(kCount, [](unsigned i) { return i; }));
  passed();
}
