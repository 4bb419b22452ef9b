// SPDX-License-Identifier: MIT
// The *_sync warp functions work among just the lanes named in their mask, while the other lanes
// take another branch.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * REQUIRES: nvidia || hip>=6.2 -- AMD added the *_sync functions in HIP 6.2
 * TEST: %t
 * HIT_END
 */

// First, since it asks the HIP headers for the *_sync functions.
#include "hip_versions.h"

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kThreads = 128;

struct Results {
  unsigned first, above, below, opposite, votes, all, any;
};

// Every lane named in a mask must make the same call with the same mask.
__global__ void even_lanes_only(Results* out, const unsigned* in) {
  const unsigned lane = threadIdx.x % warpSize, own = in[threadIdx.x];
  const LaneMask even = __ballot_sync(~LaneMask{0}, lane % 2 == 0);
  Results results = {};
  if (lane % 2 == 0) {
    results.first = __shfl_sync(even, own, 0);
    results.above = __shfl_down_sync(even, own, 2);
    results.below = __shfl_up_sync(even, own, 4);
    results.opposite = __shfl_xor_sync(even, own, warpSize / 2);
    results.votes = __popcll(__ballot_sync(even, lane >= 10));
    // The odd lanes would overturn both.
    results.all = __all_sync(even, lane % 2 == 0) != 0;
    results.any = __any_sync(even, lane % 2 == 1) != 0;
  }
  out[threadIdx.x] = results;
}

int main(int argc, char** argv) {
  init(argc, argv);

  const unsigned width = device_attribute(hipDeviceAttributeWarpSize);
  const std::vector<unsigned> in = pattern<unsigned>(kThreads);
  const Buffer<unsigned> d_in(Memory::device, in);
  const Buffer<Results> d_results(Memory::device, kThreads);

  even_lanes_only<<<1, kThreads>>>(d_results.data(), d_in.data());
  HIPCHECK(hipGetLastError());

  const std::vector<Results> results = d_results.read();
  for (unsigned i = 0; i < kThreads; i += 2) {
    describe("thread %u", i);
    const unsigned lane = i % width;
    HIPASSERT_EQ(results[i].first, in[i - lane]);
    HIPASSERT_EQ(results[i].above, in[lane + 2 < width ? i + 2 : i]);
    HIPASSERT_EQ(results[i].below, in[lane >= 4 ? i - 4 : i]);
    HIPASSERT_EQ(results[i].opposite, in[i ^ width / 2]);
    HIPASSERT_EQ(results[i].votes, (width - 10) / 2);
    HIPASSERT_EQ(results[i].all, 1);
    HIPASSERT_EQ(results[i].any, 0);
  }
  passed();
}
