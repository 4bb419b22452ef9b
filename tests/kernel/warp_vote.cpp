// SPDX-License-Identifier: MIT
// __ballot, __all and __any tell each lane how its own warp voted. Lanes missing from the last warp
// of a block have no vote.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

// 64 bits hold a ballot at either warp width.
using Ballot = unsigned long long;

__global__ void vote(Ballot* ballots, int* all, int* any, const int* votes) {
  const int own = votes[threadIdx.x];
  ballots[threadIdx.x] = __ballot(own);
  all[threadIdx.x] = __all(own) != 0;
  any[threadIdx.x] = __any(own) != 0;
}

static void check_votes(const std::vector<int>& votes, size_t width) {
  const size_t count = votes.size();
  const Buffer<int> d_votes(Memory::device, votes);
  const Buffer<Ballot> d_ballots(Memory::device, count);
  const Buffer<int> d_all(Memory::device, count), d_any(Memory::device, count);

  vote<<<1, count>>>(d_ballots.data(), d_all.data(), d_any.data(), d_votes.data());
  HIPCHECK(hipGetLastError());

  std::vector<Ballot> yes(count / width + 1, 0), no = yes;
  for (size_t i = 0; i < count; ++i) (votes[i] != 0 ? yes : no)[i / width] |= 1ULL << i % width;
  HIPASSERT_ARRAY(d_ballots, generate(count, [&](size_t i) { return yes[i / width]; }));
  HIPASSERT_ARRAY(d_all, generate(count, [&](size_t i) -> int { return no[i / width] == 0; }));
  HIPASSERT_ARRAY(d_any, generate(count, [&](size_t i) -> int { return yes[i / width] != 0; }));
}

int main(int argc, char** argv) {
  init(argc, argv);

  const size_t width = device_attribute(hipDeviceAttributeWarpSize), count = 2 * width + 5;
  describe("mixed votes");
  const std::vector<int> noise = pattern<int>(count);
  check_votes(generate(count, [&](size_t i) { return noise[i] & 0x100; }), width);

  for (const size_t thread : {size_t{0}, width - 1, width + width / 2, count - 1}) {
    describe("thread %zu alone votes yes", thread);
    check_votes(generate(count, [&](size_t i) { return i == thread ? -2 : 0; }), width);
    describe("thread %zu alone votes no", thread);
    check_votes(generate(count, [&](size_t i) { return i == thread ? 0 : 2; }), width);
  }
  passed();
}
