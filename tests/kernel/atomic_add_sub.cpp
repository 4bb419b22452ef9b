// SPDX-License-Identifier: MIT
// atomicAdd and atomicSub lose no update and return the value that they replaced, in shared,
// device, coherent and non-coherent host, and managed memory.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "atomic_check.h"
#include "test_common.h"

using namespace hiplit;

ATOMIC_OPERATION(Add, atomicAdd, old + value);
ATOMIC_OPERATION(AddSystem, atomicAdd_system, old + value);
ATOMIC_OPERATION(Subtract, atomicSub, old - value);
ATOMIC_OPERATION(SubtractSystem, atomicSub_system, old - value);

int main(int argc, char** argv) {
  init(argc, argv);
  const auto ints = generate(kAtomicThreads, [](size_t i) { return int(i * i) - 9000; });
  check_atomic<Add>(5, ints);
  check_atomic<AddSystem>(5, ints);
  check_atomic<Subtract>(5, ints);
  check_atomic<SubtractSystem>(5, ints);

  // Unsigned sums wrap around, and 64-bit ones carry into the upper half.
  check_atomic<Add>(5U, pattern<unsigned>(kAtomicThreads));
  check_atomic<Subtract>(5U, pattern<unsigned>(kAtomicThreads));
  check_atomic<Add>(5ULL, pattern<unsigned long long>(kAtomicThreads));

  check_atomic<Add>(0.5F, pattern<float>(kAtomicThreads));
  check_atomic<Add>(0x1p-20, pattern<double>(kAtomicThreads));
  check_atomic<AddSystem>(0x1p-20, pattern<double>(kAtomicThreads));
  passed();
}
