// SPDX-License-Identifier: MIT
// The runtime has the major version that the program was compiled for, and the driver's is no
// older.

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

  int runtime = -1, driver = -1;
  HIPCHECK(hipRuntimeGetVersion(&runtime));
  HIPCHECK(hipDriverGetVersion(&driver));
  describe("runtime %d, driver %d", runtime, driver);
  HIPASSERT_EQ(runtime / kRuntimeVersionMajorUnit, kRuntimeVersionMajor);
  HIPASSERT_GE(driver / kRuntimeVersionMajorUnit, kRuntimeVersionMajor);

  HIPCHECK_ERROR(hipRuntimeGetVersion(nullptr), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipDriverGetVersion(nullptr), hipErrorInvalidValue);
  passed();
}
