// SPDX-License-Identifier: MIT
// hipStreamGetFlags returns the flags that each stream was created with, and unknown flags are
// refused.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "test_common.h"

using namespace hiplit;

unsigned flags_of(hipStream_t stream) {
  unsigned flags = ~0U;
  HIPCHECK(hipStreamGetFlags(stream, &flags));
  return flags;
}

int main(int argc, char** argv) {
  init(argc, argv);

  hipStream_t plain = nullptr;
  HIPCHECK(hipStreamCreate(&plain));
  for (const unsigned flags : {hipStreamDefault, hipStreamNonBlocking}) {
    hipStream_t with_flags = nullptr, with_priority = nullptr;
    HIPCHECK(hipStreamCreateWithFlags(&with_flags, flags));
    HIPCHECK(hipStreamCreateWithPriority(&with_priority, flags, 0));
    HIPASSERT_EQ(flags_of(with_flags), flags);
    HIPASSERT_EQ(flags_of(with_priority), flags);
    HIPASSERT_EQ(flags_of(plain), hipStreamDefault);
    HIPCHECK(hipStreamDestroy(with_flags));
    HIPCHECK(hipStreamDestroy(with_priority));
  }

  hipStream_t refused = nullptr;
  HIPCHECK_ERROR(hipStreamCreateWithFlags(&refused, 0xFF), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipStreamCreateWithPriority(&refused, 0xFF, 0), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipStreamCreate(nullptr), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipStreamGetFlags(plain, nullptr), hipErrorInvalidValue);
  HIPCHECK(hipStreamDestroy(plain));
  passed();
}
