// SPDX-License-Identifier: MIT
// An error stays until it is read: neither successful calls nor hipErrorNotReady replace it
// (github.com/CHIP-SPV/chipStar/issues/1158).

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: !amd || hip>=7.0 -- before 7.0, ROCm reports the latest call even if it succeeded
 * HIT_END
 */

#include "stream_helpers.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  const Event event;
  Trace trace;

  HIPASSERT_EQ(hipSetDevice(-1), hipErrorInvalidDevice);

  void* d_memory = nullptr;
  HIPCHECK(hipMalloc(&d_memory, KiB));
  HIPCHECK(hipMemset(d_memory, 0, KiB));
  HIPCHECK(hipFree(d_memory));
  HIPCHECK(hipDeviceSynchronize());
  HIPASSERT_EQ(hipPeekAtLastError(), hipErrorInvalidDevice);

  StreamHold hold(stream);
  trace.append(stream, 1);
  HIPCHECK(hipEventRecord(event, stream));
  HIPASSERT_EQ(hipStreamQuery(stream), hipErrorNotReady);
  HIPASSERT_EQ(hipEventQuery(event), hipErrorNotReady);
  hold.release();
  HIPCHECK(hipStreamSynchronize(stream));
  HIPASSERT_EQ(trace.value(), 1);

  HIPASSERT_EQ(hipGetLastError(), hipErrorInvalidDevice);
  HIPASSERT_EQ(hipGetLastError(), hipSuccess);
  passed();
}
