// SPDX-License-Identifier: MIT
// hipGetDeviceFlags returns the scheduling policy that hipSetDeviceFlags chose, and the host waits
// properly under each.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "stream_helpers.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  Trace trace;

  for (const unsigned policy :
       {hipDeviceScheduleSpin, hipDeviceScheduleYield, hipDeviceScheduleBlockingSync}) {
    describe("policy %u", policy);
    HIPCHECK(hipSetDeviceFlags(policy));
    unsigned flags = ~0U;
    HIPCHECK(hipGetDeviceFlags(&flags));
    HIPASSERT_EQ(flags & hipDeviceScheduleMask, policy);

    StreamHold hold(nullptr);
    trace.append(nullptr, 1);
    hold.release_soon();
    HIPCHECK(hipDeviceSynchronize());
    HIPASSERT_EQ(trace.take(), 1);
  }
  passed();
}
