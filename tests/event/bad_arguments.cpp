// SPDX-License-Identifier: MIT
// The event calls refuse unknown flags, an interprocess event with timing, and null handles.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);

  hipEvent_t event = nullptr;
  HIPCHECK_ERROR(hipEventCreateWithFlags(&event, 0xFF00), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipEventCreateWithFlags(&event, hipEventInterprocess), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipEventCreate(nullptr), hipErrorInvalidValue);

  HIPCHECK_ERROR(hipEventRecord(nullptr, nullptr), hipErrorInvalidHandle, hipErrorInvalidValue);
  HIPCHECK_ERROR(hipEventQuery(nullptr), hipErrorInvalidHandle, hipErrorInvalidValue);
  HIPCHECK_ERROR(hipEventSynchronize(nullptr), hipErrorInvalidHandle, hipErrorInvalidValue);
  HIPCHECK_ERROR(hipEventDestroy(nullptr), hipErrorInvalidHandle, hipErrorInvalidValue);
  HIPCHECK_ERROR(hipStreamWaitEvent(nullptr, nullptr, 0), hipErrorInvalidHandle,
                 hipErrorInvalidValue);
  passed();
}
