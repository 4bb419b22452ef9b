// SPDX-License-Identifier: MIT
// Nothing queued behind a callback starts until it returns: no kernel, copy, callback or stream
// waiting on an event (github.com/ROCm/hip/issues/1205).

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

void slow_step(hipStream_t, hipError_t, void* trace) {
  StreamHold::let_others_run();
  append_on_host<1>(trace);
}

void quick_step(hipStream_t, hipError_t, void* trace) { append_on_host<2>(trace); }

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream, other;
  const Event event;
  Trace trace;
  const Buffer<uint64_t> d_copy(Memory::device, 1);

  describe("a kernel");
  HIPCHECK(hipStreamAddCallback(stream, slow_step, trace.data(), 0));
  trace.append(stream, 2);
  HIPCHECK(hipStreamSynchronize(stream));
  HIPASSERT_EQ(trace.take(), 12);

  describe("a second callback");
  HIPCHECK(hipStreamAddCallback(stream, slow_step, trace.data(), 0));
  HIPCHECK(hipStreamAddCallback(stream, quick_step, trace.data(), 0));
  HIPCHECK(hipStreamSynchronize(stream));
  HIPASSERT_EQ(trace.take(), 12);

  describe("a copy");
  HIPCHECK(hipStreamAddCallback(stream, slow_step, trace.data(), 0));
  HIPCHECK(
      hipMemcpyAsync(d_copy.data(), trace.data(), d_copy.bytes(), hipMemcpyHostToDevice, stream));
  HIPCHECK(hipStreamSynchronize(stream));
  HIPASSERT_EQ(d_copy.read()[0], 1);
  HIPASSERT_EQ(trace.take(), 1);

  describe("another stream, through an event");
  HIPCHECK(hipStreamAddCallback(stream, slow_step, trace.data(), 0));
  HIPCHECK(hipEventRecord(event, stream));
  HIPCHECK(hipStreamWaitEvent(other, event, 0));
  trace.append(other, 2);
  HIPCHECK(hipStreamSynchronize(other));
  HIPASSERT_EQ(trace.take(), 12);
  passed();
}
