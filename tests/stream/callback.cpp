// SPDX-License-Identifier: MIT
// A callback runs exactly once, after the stream's earlier work, and receives its stream, a status
// and its own data.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "stream_helpers.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

struct Call {
  const Trace* trace;
  int count = 0;
  hipStream_t stream = nullptr;
  hipError_t status = hipErrorUnknown;
  uint64_t trace_seen = 0;
};

void note_call(hipStream_t stream, hipError_t status, void* data) {
  auto* call = static_cast<Call*>(data);
  ++call->count;
  call->stream = stream;
  call->status = status;
  call->trace_seen = call->trace->value();
}

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream created;
  Trace trace;

  for (hipStream_t stream : {hipStream_t{created}, hipStream_t{}}) {
    describe("the %s stream", stream != nullptr ? "created" : "null");
    Call call{&trace};
    StreamHold hold(stream);
    trace.append(stream, 1);
    HIPCHECK(hipStreamAddCallback(stream, note_call, &call, 0));
    trace.append(stream, 2);
    hold.let_others_run();
    HIPASSERT_EQ(call.count, 0);

    hold.release();
    HIPCHECK(hipStreamSynchronize(stream));
    HIPASSERT_EQ(call.count, 1);
    HIPASSERT_EQ(call.status, hipSuccess);
    HIPASSERT_EQ(call.trace_seen, 1);
    if (stream != nullptr) HIPASSERT_EQ(call.stream, stream);
    HIPASSERT_EQ(trace.take(), 12);
  }

  describe("the reserved flags");
  Call call{&trace};
  HIPCHECK_FAILS(hipStreamAddCallback(created, note_call, &call, 1));
  passed();
}
