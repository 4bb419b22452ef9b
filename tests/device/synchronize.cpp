// SPDX-License-Identifier: MIT
// hipDeviceSynchronize waits for every kind of stream on the device, even one that another thread
// filled.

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
  const Stream blocking(hipStreamDefault), non_blocking(hipStreamNonBlocking);
  const struct {
    const char* name;
    hipStream_t stream;
  } kinds[] = {{"blocking", blocking}, {"non-blocking", non_blocking}, {"null", nullptr}};
  Trace trace;

  for (const auto& kind : kinds) {
    describe("the %s stream", kind.name);
    StreamHold hold(kind.stream);
    on_another_thread([&] { trace.append(kind.stream, 1); });
    hold.release_soon();

    HIPCHECK(hipDeviceSynchronize());
    HIPASSERT_EQ(trace.take(), 1);
  }
  passed();
}
