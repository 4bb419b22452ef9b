// SPDX-License-Identifier: MIT
// hipDrvGetErrorName and hipDrvGetErrorString describe known errors, and refuse a number that is
// none.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipDrvGetErrorName && hipDrvGetErrorString
 * HIT_END
 */

#include "test_common.h"

using namespace hiplit;

// NVIDIA's names are the CUDA driver's.
constexpr struct {
  hipError_t error;
  const char *hip_name, *cuda_name, *in_text;
} kErrors[] = {
    {hipSuccess, "hipSuccess", "CUDA_SUCCESS", "no error"},
    {hipErrorInvalidValue, "hipErrorInvalidValue", "CUDA_ERROR_INVALID_VALUE", "invalid argument"},
    {hipErrorOutOfMemory, "hipErrorOutOfMemory", "CUDA_ERROR_OUT_OF_MEMORY", "memory"},
    {hipErrorNotReady, "hipErrorNotReady", "CUDA_ERROR_NOT_READY", "ready"}};

int main(int argc, char** argv) {
  init(argc, argv);

  for (const auto& known : kErrors) {
    describe("%s", known.hip_name);
    const char *name = "unwritten", *text = "unwritten";
    HIPCHECK(hipDrvGetErrorName(known.error, &name));
    if (strcmp(name, known.cuda_name) != 0) HIPASSERT_STREQ(name, known.hip_name);
    HIPCHECK(hipDrvGetErrorString(known.error, &text));
    if (strstr(text, known.in_text) == nullptr)
      failed("'%s' does not mention '%s'", text, known.in_text);
  }

  describe("a number that is no error");
  const auto unassigned = static_cast<hipError_t>(987);
  const char* text = nullptr;
  HIPCHECK_ERROR(hipDrvGetErrorName(unassigned, &text), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipDrvGetErrorString(unassigned, &text), hipErrorInvalidValue);
  passed();
}
