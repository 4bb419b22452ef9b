// SPDX-License-Identifier: MIT
// A helper with no test of its own.

/* HIT_START
 * BUILD: %t %s
 * HIT_END
 */

#include <stdio.h>

int main(int argc, char*[]) {
  if (argc > 1) puts("PASSED");
  return argc > 1 ? 0 : 42;
}
