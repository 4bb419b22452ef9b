// SPDX-License-Identifier: MIT
// The added directives, in a program that links no support code.

/* HIT_START
 * BUILD: %t %s
 * TEST: %t
 * REQUIRES: hip>=5.2 && hipMalloc && (warp32 || warp64) -- true everywhere
 * XFAIL: amd || nvidia || cpu -- it expects a device that cannot exist
 * TIMEOUT: 60
 * TAGS: exclusive
 * HIT_END
 */

#include "test_common.h"

int main() {
  HIPCHECK(hipSetDevice(-1));
  passed();
}
