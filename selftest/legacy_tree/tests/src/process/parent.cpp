// SPDX-License-Identifier: MIT
// Starts a sibling by its path from the build root, and names it in a test.

/* HIT_START
 * BUILD: %t %s test_common.cpp DEPENDS child
 * TEST: %t
 * TEST_NAMED: child borrowed yes
 * HIT_END
 */

#include <sys/wait.h>

#include "test_common.h"

int main() {
  HIPASSERT(getenv("HIP_PATH") != nullptr);
  const int status = system("./directed_tests/process/child");
  HIPASSERT(WIFEXITED(status) && WEXITSTATUS(status) == 42);
  passed();
}
