// SPDX-License-Identifier: MIT
// Each device has its own null stream, and hipDeviceSynchronize waits for the current device only.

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
  const Options options = init(argc, argv);
  const int peer = other_device(options.device);
  Trace trace;
  // A device's first launch may load code, and wait for others to do so.
  HIPCHECK(hipSetDevice(peer));
  trace.append(nullptr, 1);
  HIPCHECK(hipDeviceSynchronize());

  HIPCHECK(hipSetDevice(options.device));
  StreamHold hold(nullptr);
  trace.append(nullptr, 3);

  HIPCHECK(hipSetDevice(peer));
  trace.append(nullptr, 2);
  HIPCHECK(hipDeviceSynchronize());
  HIPASSERT_EQ(trace.value(), 12);

  HIPCHECK(hipSetDevice(options.device));
  hold.release_soon();
  HIPCHECK(hipDeviceSynchronize());
  HIPASSERT_EQ(trace.value(), 123);
  passed();
}
