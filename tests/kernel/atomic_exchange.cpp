// SPDX-License-Identifier: MIT
// atomicExch hands each value to exactly one thread, and atomicCAS stores only over the value that
// it expects, in shared, device, coherent and non-coherent host, and managed memory.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "atomic_check.h"
#include "test_common.h"

using namespace hiplit;

// Adds by the usual loop, which retries until no other thread has got in between.
template <typename T>
__device__ T add_by_cas(T* address, T value) {
  T expected = 0;
  for (unsigned attempt = 0; attempt <= kAtomicThreads; ++attempt) {
    const T found = atomicCAS(address, expected, expected + value);
    if (found == expected) break;
    expected = found;
  }
  return expected;
}

// Only the first thread to arrive finds 1.
template <typename T>
__device__ T claim(T* address, T value) {
  return atomicCAS_system(address, T{1}, value);
}

ATOMIC_OPERATION(Exchange, atomicExch, value);
ATOMIC_OPERATION(ExchangeSystem, atomicExch_system, value);
ATOMIC_OPERATION(AddByCas, add_by_cas, old + value);
ATOMIC_OPERATION(Claim, claim, old == 1 ? value : old);

int main(int argc, char** argv) {
  init(argc, argv);
  const std::vector<int> ints = pattern<int>(kAtomicThreads);
  const std::vector<unsigned long long> longs = pattern<unsigned long long>(kAtomicThreads);
  check_atomic<Exchange>(1, ints);
  check_atomic<Exchange>(1ULL, longs);
  check_atomic<Exchange>(0.5F, pattern<float>(kAtomicThreads));
  check_atomic<ExchangeSystem>(1, ints);
  check_atomic<AddByCas>(1U, pattern<unsigned>(kAtomicThreads));
  check_atomic<AddByCas>(1ULL, longs);
  check_atomic<Claim>(1, ints);
  check_atomic<Claim>(1ULL, longs);
  passed();
}
