// SPDX-License-Identifier: MIT
// A launch of 2^32 threads or more either runs every block or reports an error. It is never cut
// short in silence.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TAGS: large
 * TIMEOUT: 600
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

// Reported in https://github.com/ROCm/rocm-systems/issues/2372.

__global__ void count_blocks(unsigned long long* blocks) {
  if (threadIdx.x == 0 && threadIdx.y == 0) atomicAdd(blocks, 1ULL);
}

struct Case {
  dim3 grid, block;
  bool must_run;
};

int main(int argc, char** argv) {
  init(argc, argv);

  constexpr unsigned kWraps = 1U << 24;  // blocks of 256 threads that make 2^32
  const Case cases[] = {
      {{kWraps - 1, 1, 1}, {256, 1, 1}, true},
      {{kWraps, 1, 1}, {256, 1, 1}, false},
      {{kWraps + 1, 1, 1}, {256, 1, 1}, false},
      {{1, kWraps + 1, 1}, {1, 256, 1}, false},
      // Here no single dimension reaches 2^32 threads.
      {{4097, 4096, 1}, {256, 1, 1}, false},
      {{257, 256, 256}, {16, 16, 1}, false},
  };
  for (const auto& [grid, block, must_run] : cases) {
    describe("grid %ux%ux%u, block %ux%u", grid.x, grid.y, grid.z, block.x, block.y);
    const Buffer<unsigned long long> d_blocks(Memory::device, std::vector<unsigned long long>{0});

    count_blocks<<<grid, block>>>(d_blocks.data());
    const hipError_t status = hipGetLastError();

    if (must_run) HIPCHECK(status);
    HIPASSERT_EQ(d_blocks.read()[0], status == hipSuccess ? 1ULL * grid.x * grid.y * grid.z : 0);
  }
  passed();
}
