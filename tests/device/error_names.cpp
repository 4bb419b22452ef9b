// SPDX-License-Identifier: MIT
// hipGetErrorName spells an error's enumerator, and hipGetErrorString gives each error a text of
// its own.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "hip_versions.h"
#include "test_common.h"

using namespace hiplit;

constexpr struct {
  hipError_t error;
  const char* name;
} kErrors[] = {{hipSuccess, "Success"},
               {hipErrorInvalidValue, "ErrorInvalidValue"},
               {hipErrorInvalidDevice, "ErrorInvalidDevice"},
               {hipErrorInvalidConfiguration, "ErrorInvalidConfiguration"},
               {hipErrorInvalidSymbol, "ErrorInvalidSymbol"},
               {hipErrorNotReady, "ErrorNotReady"},
               {hipErrorNoDevice, "ErrorNoDevice"},
               {hipErrorIllegalAddress, "ErrorIllegalAddress"},
               {hipErrorPeerAccessNotEnabled, "ErrorPeerAccessNotEnabled"},
               {hipErrorStreamCaptureInvalidated, "ErrorStreamCaptureInvalidated"}};

int main(int argc, char** argv) {
  init(argc, argv);

  for (const auto& [error, name] : kErrors) {
    char expected[64];
    snprintf(expected, sizeof expected, "%s%s", kErrorPrefix, name);
    describe("%s", expected);
    HIPASSERT_STREQ(hipGetErrorName(error), expected);

    const char* text = hipGetErrorString(error);
    HIPASSERT_NE(text, nullptr);
    HIPASSERT_GT(strlen(text), 0);
    for (const auto& other : kErrors) {
      if (other.error != error) HIPASSERT_NE(strcmp(text, hipGetErrorString(other.error)), 0);
    }
  }
  passed();
}
