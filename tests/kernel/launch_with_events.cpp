// SPDX-License-Identifier: MIT
// hipExtLaunchKernel runs a kernel in its stream, and records its stop event after it.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipExtLaunchKernel -- AMD's extension
 * HIT_END
 */

#include "stream_helpers.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  const Event start, stop;
  Trace trace;
  trace.append(stream, 1);  // loads the kernel, which could otherwise wait for the hold

  StreamHold hold(stream);
  uint64_t* digits = trace.data();
  int digit = 2;
  void* arguments[] = {&digits, &digit};
  HIPCHECK(hipExtLaunchKernel(reinterpret_cast<const void*>(append_digit), dim3(1), dim3(1),
                              arguments, 0, stream, start, stop, 0));
  hold.release_soon();
  HIPCHECK(hipEventSynchronize(stop));
  HIPASSERT(hold.released());
  HIPASSERT_EQ(trace.value(), 12);
  passed();
}
