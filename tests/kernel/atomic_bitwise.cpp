// SPDX-License-Identifier: MIT
// atomicAnd, atomicOr and atomicXor change exactly the bits that they should, and lose no update,
// in shared, device, coherent and non-coherent host, and managed memory.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "atomic_check.h"
#include "test_common.h"

using namespace hiplit;

ATOMIC_OPERATION(And, atomicAnd, (old & value));
ATOMIC_OPERATION(AndSystem, atomicAnd_system, (old & value));
ATOMIC_OPERATION(Or, atomicOr, old | value);
ATOMIC_OPERATION(OrSystem, atomicOr_system, old | value);
ATOMIC_OPERATION(Xor, atomicXor, old ^ value);
ATOMIC_OPERATION(XorSystem, atomicXor_system, old ^ value);

// One bit for each thread, so that the variable does not fill up or empty at once.
template <typename T, typename AndForm, typename OrForm, typename XorForm>
void check_all() {
  const auto bit = [](size_t i) { return T{1} << (i % (8 * sizeof(T))); };
  check_atomic<AndForm>(~T{2}, generate(kAtomicThreads, [&](size_t i) { return ~bit(i); }));
  check_atomic<OrForm>(T{2}, generate(kAtomicThreads, bit));
  check_atomic<XorForm>(T{2}, pattern<T>(kAtomicThreads));
}

int main(int argc, char** argv) {
  init(argc, argv);
  check_all<unsigned, And, Or, Xor>();
  check_all<unsigned long long, And, Or, Xor>();
  check_all<unsigned, AndSystem, OrSystem, XorSystem>();
  passed();
}
