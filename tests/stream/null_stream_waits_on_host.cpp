// SPDX-License-Identifier: MIT
// Synchronising the null stream, an event recorded in it or a plain hipMemcpy waits for blocking
// streams too.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "stream_helpers.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream blocking(hipStreamDefault);
  const Event event;
  const Buffer<int> d_value(Memory::device, std::vector<int>{7});
  Trace trace;

  const auto check_waits = [&](const char* call, const auto& wait) {
    describe("%s", call);
    StreamHold hold(blocking);
    trace.append(blocking, 1);
    hold.release_soon();
    wait();
    HIPASSERT_EQ(trace.take(), 1);
  };
  check_waits("hipStreamSynchronize", [] { HIPCHECK(hipStreamSynchronize(nullptr)); });
  check_waits("hipEventSynchronize", [&] {
    HIPCHECK(hipEventRecord(event, nullptr));
    HIPCHECK(hipEventSynchronize(event));
  });
  check_waits("hipMemcpy", [&] {
    int value = 0;
    HIPCHECK(hipMemcpy(&value, d_value.data(), sizeof value, hipMemcpyDeviceToHost));
    HIPASSERT_EQ(value, 7);
  });
  passed();
}
