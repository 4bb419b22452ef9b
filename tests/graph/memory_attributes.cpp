// SPDX-License-Identifier: MIT
// The device counts the memory that graphs allocate, hipDeviceGraphMemTrim gives it back, and the
// high-water marks can be reset.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipDeviceGetGraphMemAttribute && hip>=5.5 -- graphs allocate memory from HIP 5.5
 * HIT_END
 */

#include "buffers.h"
#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

uint64_t graph_memory(int device, hipGraphMemAttributeType attribute) {
  uint64_t bytes = UINT64_MAX;
  HIPCHECK(hipDeviceGetGraphMemAttribute(device, attribute, &bytes));
  HIPASSERT_NE(bytes, UINT64_MAX);
  return bytes;
}

int main(int argc, char** argv) {
  const Options options = init(argc, argv);
  if (device_attribute(hipDeviceAttributeMemoryPoolsSupported) == 0) skipped("needs memory pools");
  constexpr size_t kBytes = 4 * MiB;
  const int device = options.device;
  const Stream stream;
  const Buffer<> result(Memory::pinned, KiB);
  HIPASSERT_EQ(graph_memory(device, hipGraphMemAttrUsedMemCurrent), 0);

  {
    void* d_scratch = nullptr;
    HIPCHECK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    HIPCHECK(hipMallocAsync(&d_scratch, kBytes, stream));
    HIPCHECK(hipMemsetAsync(d_scratch, 7, KiB, stream));
    HIPCHECK(hipMemcpyAsync(result.data(), d_scratch, KiB, hipMemcpyDeviceToHost, stream));
    HIPCHECK(hipFreeAsync(d_scratch, stream));
    const Graph graph(end_capture(stream));
    Executable(graph).run(stream);
    HIPASSERT_ARRAY(result, std::vector<unsigned char>(KiB, 7));
  }

  HIPCHECK_ERROR(hipDeviceGraphMemTrim(count_devices()), hipErrorInvalidDevice);
  HIPCHECK(hipDeviceGraphMemTrim(device));
  HIPASSERT_EQ(graph_memory(device, hipGraphMemAttrUsedMemCurrent), 0);
  HIPASSERT_EQ(graph_memory(device, hipGraphMemAttrReservedMemCurrent), 0);

  for (const auto mark : {hipGraphMemAttrUsedMemHigh, hipGraphMemAttrReservedMemHigh}) {
    describe("attribute %d", static_cast<int>(mark));
    HIPASSERT_GE(graph_memory(device, mark), kBytes);
    uint64_t zero = 0;
    HIPCHECK(hipDeviceSetGraphMemAttribute(device, mark, &zero));
    HIPASSERT_EQ(graph_memory(device, mark), 0);
  }
  passed();
}
