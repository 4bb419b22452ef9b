// SPDX-License-Identifier: MIT
// assert in a kernel judges its whole expression: a true comparison or disjunction lets the kernel
// go on.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * XFAIL: nvidia && hip<6.0 -- HIP's assert for NVIDIA negates its argument without parentheses
 * TAGS: risky
 * TEST: %t
 * HIT_END
 */

#undef NDEBUG
#include <assert.h>

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

// Each stays true with its first operand negated, so a macro that tests `!condition` without
// parentheses takes it for a failure.
__global__ void assert_and_finish(int* result, int one, int two) {
  assert(one < two);
  assert(two != one);
  assert(one == 0 || two == 2);
  *result = one + two;
}

int main(int argc, char** argv) {
  init(argc, argv);

  const Buffer<int> d_result(Memory::device, 1);
  assert_and_finish<<<1, 1>>>(d_result.data(), 1, 2);
  HIPCHECK(hipGetLastError());
  HIPCHECK(hipDeviceSynchronize());
  HIPASSERT_EQ(d_result.read()[0], 3);
  passed();
}
