// SPDX-License-Identifier: MIT
// clock and clock64 count a kernel's cycles: they advance while it works, and do so together.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

struct Readings {
  long long clock, clock64;
};

constexpr long long kCycles = 200000;
constexpr int kMaxPolls = 1 << 24;

// Some GPUs keep only 20 bits of the counter, so it is read often and the steps are summed.
__device__ long long step(long long before, long long after) { return (after - before) & 0xFFFFF; }

__global__ void count(Readings* counted) {
  Readings sum = {0, 0};
  Readings before = {clock(), clock64()};
  for (int polls = 0; polls < kMaxPolls && sum.clock64 < kCycles; ++polls) {
    const Readings now = {clock(), clock64()};
    sum.clock += step(before.clock, now.clock);
    sum.clock64 += step(before.clock64, now.clock64);
    before = now;
  }
  *counted = sum;
}

int main(int argc, char** argv) {
  init(argc, argv);
  const Buffer<Readings> d_counted(Memory::device, 1);

  // An interruption between the two readings spoils a round, so the best of several counts.
  long long least_difference = kCycles;
  for (int round = 0; round < 10; ++round) {
    count<<<1, 1>>>(d_counted.data());
    HIPCHECK(hipGetLastError());
    const Readings counted = d_counted.read()[0];
    HIPASSERT_GE(counted.clock64, kCycles);
    const long long difference = llabs(counted.clock - counted.clock64);
    if (difference < least_difference) least_difference = difference;
  }
  HIPASSERT_LT(least_difference, kCycles / 10);
  passed();
}
