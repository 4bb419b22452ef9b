// SPDX-License-Identifier: MIT
// A thread_block group knows its size and the place of each thread, and its sync is a barrier, also
// when it is passed on as a plain thread_group.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include <hip/hip_runtime.h>
// In HIP 5.2, this header needs the one above.
#include <hip/hip_cooperative_groups.h>

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

namespace cg = cooperative_groups;

constexpr unsigned kWidth = 5, kHeight = 7, kDepth = 3, kThreads = kWidth * kHeight * kDepth;

// Taking the group as a parameter tells callers which threads must make the call together.
__device__ unsigned from_opposite_thread(const cg::thread_group& group, unsigned* scratch,
                                         unsigned value) {
  scratch[group.thread_rank()] = value;
  group.sync();
  return scratch[group.size() - 1 - group.thread_rank()];
}

__global__ void describe_threads(unsigned* ranks, unsigned* data) {
  __shared__ unsigned scratch[kThreads];
  cg::thread_block block = cg::this_thread_block();
  const dim3 thread = block.thread_index(), group = block.group_index();
  const unsigned i = (group.y * gridDim.x + group.x) * block.size() +
                     (thread.z * kHeight + thread.y) * kWidth + thread.x;
  ranks[i] = block.thread_rank();

  const unsigned opposite = from_opposite_thread(block, scratch, data[i]);
  // The scratch memory is about to be used again.
  block.sync();
  data[i] = 2 * opposite + from_opposite_thread(block, scratch, opposite);
}

int main(int argc, char** argv) {
  init(argc, argv);

  const dim3 grid(2, 3);
  const std::vector<unsigned> input = pattern<unsigned>(grid.x * grid.y * kThreads);
  const Buffer<unsigned> d_data(Memory::device, input);
  const Buffer<unsigned> d_ranks(Memory::device, input.size());

  describe_threads<<<grid, dim3(kWidth, kHeight, kDepth)>>>(d_ranks.data(), d_data.data());
  HIPCHECK(hipGetLastError());

  HIPASSERT_ARRAY(d_ranks, generate(input.size(), [](unsigned i) { return i % kThreads; }));
  HIPASSERT_ARRAY(d_data, generate(input.size(), [&](size_t i) {
                    return 2 * input[i / kThreads * kThreads + kThreads - 1 - i % kThreads] +
                           input[i];
                  }));
  passed();
}
