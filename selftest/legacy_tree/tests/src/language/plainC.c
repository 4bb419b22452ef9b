// SPDX-License-Identifier: MIT
// A C program, with C++ options that must not reach it.

/* HIT_START
 * BUILD: %t %s ../test_common.cpp NVCC_OPTIONS -std=c++11
 * TEST: %t
 * HIT_END
 */

#include <test_common.h>

int main(void) {
  int class = 0;
  HIPCHECK(hipGetDeviceCount(&class));
  HIPASSERT(class > 0 && threadsPerBlock == 256);
  passed();
}
