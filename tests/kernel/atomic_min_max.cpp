// SPDX-License-Identifier: MIT
// atomicMin and atomicMax compare with the sign and width of their type, and lose no update, in
// shared, device, coherent and non-coherent host, and managed memory. Over a bus without atomics
// they can fail where atomicAdd works.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "atomic_check.h"
#include "test_common.h"

using namespace hiplit;

ATOMIC_OPERATION(Min, atomicMin, value < old ? value : old);
ATOMIC_OPERATION(MinSystem, atomicMin_system, value < old ? value : old);
ATOMIC_OPERATION(Max, atomicMax, value > old ? value : old);
ATOMIC_OPERATION(MaxSystem, atomicMax_system, value > old ? value : old);

template <typename T>
void check_both(T middle) {
  check_atomic<Min>(middle, pattern<T>(kAtomicThreads));
  check_atomic<Max>(middle, pattern<T>(kAtomicThreads));
}

int main(int argc, char** argv) {
  init(argc, argv);
  check_both(1);
  check_both(1U << 31);
  check_both(1ULL << 63);
  check_both(0.5F);
  check_both(0.5);
  check_atomic<MinSystem>(1, pattern<int>(kAtomicThreads));
  check_atomic<MaxSystem>(1, pattern<int>(kAtomicThreads));
  passed();
}
