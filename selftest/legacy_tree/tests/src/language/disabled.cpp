// SPDX-License-Identifier: MIT

/* HIT_START
 * XXBUILD: %t %s ../test_common.cpp
 * ZZZTEST: %t
 * HIT_END
 */

int main() { return 1; }
