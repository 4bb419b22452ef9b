// SPDX-License-Identifier: MIT
// hipDeviceGetCacheConfig returns the preference last set, or no preference on a platform that
// ignores the hint.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "hip_versions.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);

  for (const hipFuncCache_t wanted : {hipFuncCachePreferShared, hipFuncCachePreferL1,
                                      hipFuncCachePreferEqual, hipFuncCachePreferNone}) {
    describe("preference %d", static_cast<int>(wanted));
    const hipError_t status = hipDeviceSetCacheConfig(wanted);
    if (kKeepsCacheConfig || status != hipErrorNotSupported) HIPCHECK(status);

    hipFuncCache_t config =
        wanted == hipFuncCachePreferL1 ? hipFuncCachePreferShared : hipFuncCachePreferL1;
    HIPCHECK(hipDeviceGetCacheConfig(&config));
    if (kKeepsCacheConfig || config != hipFuncCachePreferNone) HIPASSERT_EQ(config, wanted);
  }
  passed();
}
