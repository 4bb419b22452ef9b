// SPDX-License-Identifier: MIT
// safeAtomicAdd is right in every kind of memory. unsafeAtomicAdd may use an instruction that does
// nothing on fine-grained memory, and is right in shared and device memory.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "atomic_check.h"
#include "test_common.h"

using namespace hiplit;

ATOMIC_OPERATION(SafeAdd, safeAtomicAdd, old + value);
ATOMIC_OPERATION(UnsafeAdd, unsafeAtomicAdd, old + value);

template <typename T>
void check() {
  const std::vector<T> values = pattern<T>(kAtomicThreads);
  check_atomic<SafeAdd>(T(0.5), values);
  check_atomic<UnsafeAdd>(T(0.5), values, Place::device);
}

int main(int argc, char** argv) {
  init(argc, argv);
  check<float>();
  check<double>();
  passed();
}
