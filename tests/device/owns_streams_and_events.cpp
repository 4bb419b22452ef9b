// SPDX-License-Identifier: MIT
// Streams and events belong to the device that was current when they were created: it records them,
// and waits for them.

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
  Trace trace;

  for (const int device : {other_device(options.device), options.device}) {
    describe("device %d", device);
    HIPCHECK(hipSetDevice(device));
    hipStream_t stream = nullptr;
    hipEvent_t event = nullptr;
    HIPCHECK(hipStreamCreate(&stream));
    HIPCHECK(hipEventCreate(&event));

    StreamHold hold(stream);
    trace.append(stream, 1);
    // Recording needs the event and the stream to be of one device.
    HIPCHECK(hipEventRecord(event, stream));
    HIPCHECK(hipEventRecord(event, nullptr));
    hold.release_soon();
    HIPCHECK(hipDeviceSynchronize());
    HIPASSERT_EQ(trace.take(), 1);

    HIPCHECK(hipEventDestroy(event));
    HIPCHECK(hipStreamDestroy(stream));
  }
  passed();
}
