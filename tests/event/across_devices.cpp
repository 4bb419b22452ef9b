// SPDX-License-Identifier: MIT
// An event recorded on one device orders a stream on another.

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
  const Stream producer;
  const Event produced;
  HIPCHECK(hipSetDevice(peer));
  const Stream consumer;
  // A device's first launch may load code, and wait for others to do so.
  trace.append(consumer, 1);
  HIPCHECK(hipStreamSynchronize(consumer));

  HIPCHECK(hipSetDevice(options.device));
  StreamHold hold(producer);
  trace.append(producer, 2);
  HIPCHECK(hipEventRecord(produced, producer));

  HIPCHECK(hipSetDevice(peer));
  HIPCHECK(hipStreamWaitEvent(consumer, produced, 0));
  trace.append(consumer, 3);
  hold.let_others_run();
  HIPCHECK_ERROR(hipEventQuery(produced), hipErrorNotReady);
  HIPASSERT_EQ(trace.value(), 1);

  hold.release();
  HIPCHECK(hipStreamSynchronize(consumer));
  HIPASSERT_EQ(trace.value(), 123);
  passed();
}
