// SPDX-License-Identifier: MIT
// hipDeviceSetLimit raises and lowers the stack and heap sizes, each apart from the other, and
// hipDeviceGetLimit reports them.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipDeviceSetLimit
 * HIT_END
 */

#include "test_common.h"

using namespace hiplit;

size_t limit_of(hipLimit_t limit) {
  size_t value = 0;
  HIPCHECK(hipDeviceGetLimit(&value, limit));
  return value;
}

int main(int argc, char** argv) {
  init(argc, argv);

  for (const size_t scale : {2, 1}) {
    describe("scale %zu", scale);
    const size_t stack = scale * 1280, heap = scale * 16 * MiB;
    HIPCHECK(hipDeviceSetLimit(hipLimitStackSize, stack));
    HIPCHECK(hipDeviceSetLimit(hipLimitMallocHeapSize, heap));

    // A runtime may round up.
    HIPASSERT_GE(limit_of(hipLimitStackSize), stack);
    HIPASSERT_LT(limit_of(hipLimitStackSize), 2 * stack);
    HIPASSERT_GE(limit_of(hipLimitMallocHeapSize), heap);
    HIPASSERT_LT(limit_of(hipLimitMallocHeapSize), 2 * heap);
  }
  HIPCHECK_ERROR(hipDeviceGetLimit(nullptr, hipLimitStackSize), hipErrorInvalidValue);
  passed();
}
