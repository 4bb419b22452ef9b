// SPDX-License-Identifier: MIT
// Builds a code object that a test in another file loads by its bare name.

/* HIT_START
 * BUILD_CMD: triple.code %hc --genco %S/%s -o triple.code
 * HIT_END
 */

#include <hip/hip_runtime.h>

extern "C" __global__ void triple(int* value) { *value *= 3; }
