// SPDX-License-Identifier: MIT
// hipDeviceGetSharedMemConfig returns the bank width last set, or four bytes on a device whose
// banks are fixed.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "test_common.h"

using namespace hiplit;

// CUDA has deprecated both calls.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

int main(int argc, char** argv) {
  init(argc, argv);

  for (const hipSharedMemConfig wanted :
       {hipSharedMemBankSizeEightByte, hipSharedMemBankSizeFourByte}) {
    describe("width %d", static_cast<int>(wanted));
    HIPCHECK(hipDeviceSetSharedMemConfig(wanted));
    hipSharedMemConfig config = hipSharedMemBankSizeDefault;
    HIPCHECK(hipDeviceGetSharedMemConfig(&config));
    if (config != hipSharedMemBankSizeFourByte) HIPASSERT_EQ(config, wanted);
  }
  passed();
}
