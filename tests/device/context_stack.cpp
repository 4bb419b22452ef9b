// SPDX-License-Identifier: MIT
// Each thread has a stack of contexts, whose top is the current one.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: !amd -- on AMD, contexts are deprecated and only partly implemented
 * HIT_END
 */

#include "test_common.h"

using namespace hiplit;

hipCtx_t current_context() {
  hipCtx_t context = nullptr;
  HIPCHECK(hipCtxGetCurrent(&context));
  return context;
}

int main(int argc, char** argv) {
  const Options options = init(argc, argv);
  hipCtx_t first = nullptr, second = nullptr, popped = nullptr;
  HIPCHECK(hipCtxCreate(&first, hipDeviceScheduleYield, options.device));
  HIPCHECK(hipCtxCreate(&second, hipDeviceScheduleBlockingSync, options.device));
  HIPASSERT_NE(first, second);
  HIPASSERT_EQ(current_context(), second);

  hipDevice_t device = -1;
  unsigned flags = 0;
  int version = 0;
  HIPCHECK(hipCtxGetDevice(&device));
  HIPASSERT_EQ(device, options.device);
  HIPCHECK(hipCtxGetFlags(&flags));
  HIPASSERT_EQ(flags & hipDeviceScheduleMask, hipDeviceScheduleBlockingSync);
  HIPCHECK(hipCtxGetApiVersion(second, &version));
  HIPASSERT_GT(version, 0);

  HIPCHECK(hipCtxPopCurrent(&popped));
  HIPASSERT_EQ(popped, second);
  HIPASSERT_EQ(current_context(), first);
  HIPCHECK(hipCtxPushCurrent(second));
  HIPASSERT_EQ(current_context(), second);

  // Destroying the current context pops it, and setting one replaces the top.
  HIPCHECK(hipCtxDestroy(second));
  HIPASSERT_EQ(current_context(), first);
  hipCtx_t primary = nullptr;
  HIPCHECK(hipDevicePrimaryCtxRetain(&primary, options.device));
  HIPCHECK(hipCtxSetCurrent(primary));
  HIPASSERT_EQ(current_context(), primary);

  HIPCHECK(hipCtxDestroy(first));
  HIPCHECK(hipDevicePrimaryCtxRelease(options.device));
  passed();
}
