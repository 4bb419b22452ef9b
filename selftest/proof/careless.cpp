// SPDX-License-Identifier: MIT
// Tests of uneven quality, one for each verdict that a fault can get.
/* HIT_START
 * BUILD: %t %s
 * TEST_NAMED: %t checks checks
 * TEST_NAMED: %t checks_nothing checks_nothing
 * TEST_NAMED: %t always_fails always_fails
 * TEST_NAMED: %t skips skips
 * TEST_NAMED: %t crashes crashes
 * TEST_NAMED: %t hangs hangs
 * HIT_END
 */
#include <hip/hip_runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(int, char** argv) {
  const auto is = [&](const char* name) { return strcmp(argv[1], name) == 0; };
  unsigned char* bytes = nullptr;
  if (hipHostMalloc(&bytes, 64) != hipSuccess) return 1;
  memset(bytes, 0, 64);
  int number = 0;
  if (is("checks")) (void)hipMemset(bytes, 7, 8);
  if (is("checks_nothing")) (void)hipMemsetD8(bytes, 7, 8);
  if (is("checks_nothing")) (void)hipInit(0);
  if (is("always_fails")) (void)hipMemsetD16(bytes, 7, 8);
  if (is("hangs")) (void)hipMemsetD32(bytes, 7, 8);
  if (is("skips")) (void)hipGetDeviceCount(&number);
  if (is("crashes")) (void)hipRuntimeGetVersion(&number);
  (void)hipDeviceSynchronize();

  if (is("always_fails") || (is("checks") && (bytes[7] != 7 || bytes[8] != 0))) return 1;
  if (is("skips") && number == 0) return 127;
  if (is("crashes") && number == 0) abort();
  if (is("hangs") && bytes[0] == 0) pause();
  puts("PASSED");
}
