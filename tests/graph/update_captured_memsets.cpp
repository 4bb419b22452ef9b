// SPDX-License-Identifier: MIT
// An executable accepts a second capture of the same 1D, 2D or 3D fill, whichever call allocated
// the memory (github.com/ROCm/hip/issues/3888).

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kWidth = 100, kRows = 6;

hipGraph_t capture_fill(hipStream_t stream, void* d_rows, size_t pitch, int dimensions) {
  HIPCHECK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  if (dimensions == 1) {
    HIPCHECK(hipMemsetAsync(d_rows, 7, kWidth, stream));
  } else if (dimensions == 2) {
    HIPCHECK(hipMemset2DAsync(d_rows, pitch, 7, kWidth, kRows, stream));
  } else {
    HIPCHECK(hipMemset3DAsync(make_hipPitchedPtr(d_rows, pitch, kWidth, kRows / 2), 7,
                              make_hipExtent(kWidth, kRows / 2, 2), stream));
  }
  return end_capture(stream);
}

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;

  for (const bool pitched : {false, true}) {
    void* d_rows = nullptr;
    size_t pitch = 128;
    HIPCHECK(pitched ? hipMallocPitch(&d_rows, &pitch, kWidth, kRows)
                     : hipMalloc(&d_rows, pitch * kRows));

    for (const int dimensions : {1, 2, 3}) {
      describe("%dD, in memory from %s", dimensions, pitched ? "hipMallocPitch" : "hipMalloc");
      const Graph first(capture_fill(stream, d_rows, pitch, dimensions));
      const Graph second(capture_fill(stream, d_rows, pitch, dimensions));
      const Executable executable(first);
      hipGraphNode_t culprit = nullptr;
      hipGraphExecUpdateResult result = hipGraphExecUpdateError;
      HIPCHECK(hipGraphExecUpdate(executable, second, &culprit, &result));
      HIPASSERT_EQ(result, hipGraphExecUpdateSuccess);

      HIPCHECK(hipMemsetAsync(d_rows, kPoison, pitch * kRows, stream));
      executable.run(stream);
      std::vector<unsigned char> expected = poisoned(pitch * kRows);
      for (size_t y = 0; y < (dimensions == 1 ? 1 : kRows); ++y)
        memset(&expected[y * pitch], 7, kWidth);
      HIPASSERT_ARRAY(download(static_cast<unsigned char*>(d_rows), expected.size()), expected);
    }
    HIPCHECK(hipFree(d_rows));
  }
  passed();
}
