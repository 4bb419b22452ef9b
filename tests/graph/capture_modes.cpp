// SPDX-License-Identifier: MIT
// A capture's mode decides which threads may allocate while it lasts, and a thread can exempt
// itself with hipThreadExchangeStreamCaptureMode.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: !amd || hip>=6.0 -- older ROCm is not known to police captures
 * HIT_END
 */

#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

constexpr hipStreamCaptureMode kGlobal = hipStreamCaptureModeGlobal,
                               kLocal = hipStreamCaptureModeThreadLocal,
                               kRelaxed = hipStreamCaptureModeRelaxed;
constexpr struct {
  hipStreamCaptureMode capture, thread;
  bool same_thread, allowed;
} kCases[] = {{kGlobal, kGlobal, true, false}, {kGlobal, kGlobal, false, false},
              {kLocal, kGlobal, true, false},  {kLocal, kGlobal, false, true},
              {kRelaxed, kGlobal, true, true}, {kGlobal, kRelaxed, true, true},
              {kGlobal, kLocal, false, true}};

int main(int argc, char** argv) {
  init(argc, argv);

  for (const auto& rule : kCases) {
    void* d_memory = nullptr;
    const auto allocate = [&] {
      describe("capture mode %d, %s thread in mode %d", static_cast<int>(rule.capture),
               rule.same_thread ? "the same" : "another", static_cast<int>(rule.thread));
      hipStreamCaptureMode mode = rule.thread;
      HIPCHECK(hipThreadExchangeStreamCaptureMode(&mode));
      HIPASSERT_EQ(mode, kGlobal);
      HIPCHECK_ERROR(hipMalloc(&d_memory, KiB),
                     rule.allowed ? hipSuccess : hipErrorStreamCaptureUnsupported);
      HIPCHECK(hipThreadExchangeStreamCaptureMode(&mode));
      HIPASSERT_EQ(mode, rule.thread);
    };

    const Stream stream;
    HIPCHECK(hipStreamBeginCapture(stream, rule.capture));
    if (rule.same_thread) {
      allocate();
    } else {
      on_another_thread(allocate);
    }

    // A refused call may also spoil the capture.
    hipGraph_t graph = nullptr;
    HIPCHECK_ERROR(hipStreamEndCapture(stream, &graph), hipSuccess,
                   rule.allowed ? hipSuccess : hipErrorStreamCaptureInvalidated);
    if (graph != nullptr) HIPCHECK(hipGraphDestroy(graph));
    HIPCHECK(hipFree(d_memory));
  }
  passed();
}
