// SPDX-License-Identifier: MIT
// tiled_partition cuts a block into tiles whose ranks, shuffles and barriers stay within the tile,
// whatever the warp width.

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

constexpr unsigned kThreads = 128;

struct Results {
  unsigned rank, prefix_sum, total, last, next, mirrored;
};

template <unsigned Size>
__global__ void use_tiles(Results* out, const unsigned* in) {
  __shared__ unsigned staged[kThreads];
  auto tile = cg::tiled_partition<Size>(cg::this_thread_block());
  const unsigned rank = tile.thread_rank(), own = in[threadIdx.x];

  unsigned prefix_sum = own, total = own;
  for (unsigned distance = 1; distance < tile.size(); distance *= 2) {
    const unsigned earlier = tile.shfl_up(prefix_sum, distance);
    if (rank >= distance) prefix_sum += earlier;
    total += tile.shfl_xor(total, distance);
  }
  const unsigned last = tile.shfl(own, Size - 1);
  const unsigned next = tile.shfl_down(own, 1);

  staged[threadIdx.x] = own;
  tile.sync();
  out[threadIdx.x] = {rank, prefix_sum, total, last, next, staged[threadIdx.x ^ (Size - 1)]};
}

template <unsigned Size>
void check_tiles() {
  const std::vector<unsigned> in = pattern<unsigned>(kThreads, Size);
  const Buffer<unsigned> d_in(Memory::device, in);
  const Buffer<Results> d_results(Memory::device, kThreads);
  use_tiles<Size><<<1, kThreads>>>(d_results.data(), d_in.data());
  HIPCHECK(hipGetLastError());

  const std::vector<Results> results = d_results.read();
  unsigned prefix_sum = 0;
  for (unsigned i = 0; i < kThreads; ++i) {
    describe("tiles of %u, thread %u", Size, i);
    const unsigned rank = i % Size, last = i - rank + Size - 1;
    prefix_sum = in[i] + (rank != 0 ? prefix_sum : 0);
    HIPASSERT_EQ(results[i].rank, rank);
    HIPASSERT_EQ(results[i].prefix_sum, prefix_sum);
    HIPASSERT_EQ(results[i].total, results[last].prefix_sum);
    HIPASSERT_EQ(results[i].last, in[last]);
    HIPASSERT_EQ(results[i].next, in[i < last ? i + 1 : i]);
    HIPASSERT_EQ(results[i].mirrored, in[last - rank]);
  }
}

int main(int argc, char** argv) {
  init(argc, argv);
  check_tiles<2>();
  check_tiles<8>();
  check_tiles<32>();
  passed();
}
