// SPDX-License-Identifier: MIT
// __syncthreads_count, __syncthreads_and and __syncthreads_or tell every thread how many threads of
// its block passed a value other than zero, whether all did, and whether any did.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

// In block b, the last b threads vote yes.
__global__ void vote(int* counts, int* all, int* any) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  // Any value but zero means yes, including values with no bits in common.
  const int yes = threadIdx.x % 2 == 0 ? 2 : -4;
  const int predicate = threadIdx.x + blockIdx.x >= blockDim.x ? yes : 0;
  counts[i] = __syncthreads_count(predicate);
  all[i] = __syncthreads_and(predicate) != 0;
  any[i] = __syncthreads_or(predicate) != 0;
}

int main(int argc, char** argv) {
  init(argc, argv);

  for (const int threads : {1, 31, 64, 150}) {
    describe("blocks of %d threads", threads);
    const int blocks = threads + 1, count = blocks * threads;
    const Buffer<int> d_counts(Memory::device, count);
    const Buffer<int> d_all(Memory::device, count);
    const Buffer<int> d_any(Memory::device, count);

    vote<<<blocks, threads>>>(d_counts.data(), d_all.data(), d_any.data());
    HIPCHECK(hipGetLastError());

    HIPASSERT_ARRAY(d_counts, generate(count, [&](int i) { return i / threads; }));
    HIPASSERT_ARRAY(d_all, generate(count, [&](int i) -> int { return i / threads == threads; }));
    HIPASSERT_ARRAY(d_any, generate(count, [&](int i) -> int { return i / threads != 0; }));
  }
  passed();
}
