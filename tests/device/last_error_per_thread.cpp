// SPDX-License-Identifier: MIT
// Each host thread has its own last error, which no other thread sees, replaces or clears.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include <thread>

#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  // The first thread goes on with no HIP call between its error and reading it, as ROCm 6 needs.
  HIPASSERT_EQ(hipSetDevice(-1), hipErrorInvalidDevice);
  std::thread([&] {
    HIPASSERT_EQ(hipPeekAtLastError(), hipSuccess);
    HIPASSERT_EQ(hipDeviceGetAttribute(nullptr, hipDeviceAttributeWarpSize, options.device),
                 hipErrorInvalidValue);
    HIPASSERT_EQ(hipGetLastError(), hipErrorInvalidValue);
  }).join();
  HIPASSERT_EQ(hipGetLastError(), hipErrorInvalidDevice);
  passed();
}
