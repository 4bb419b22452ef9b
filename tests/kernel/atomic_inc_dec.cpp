// SPDX-License-Identifier: MIT
// atomicInc and atomicDec count round between zero and a limit, from inside or outside that range,
// in shared, device, coherent and non-coherent host, and managed memory.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "atomic_check.h"
#include "test_common.h"

using namespace hiplit;

ATOMIC_OPERATION(Increment, atomicInc, old >= value ? 0 : old + 1);
ATOMIC_OPERATION(Decrement, atomicDec, old == 0 || old > value ? value : old - 1);

int main(int argc, char** argv) {
  init(argc, argv);
  for (const unsigned limit : {0U, 16U, 0xFFFFFFFFU}) {
    const std::vector<unsigned> limits(kAtomicThreads, limit);
    for (const unsigned first : {3U, 0xFFFFFFF0U}) {
      check_atomic<Increment>(first, limits);
      check_atomic<Decrement>(first, limits);
    }
  }
  passed();
}
