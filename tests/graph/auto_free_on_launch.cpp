// SPDX-License-Identifier: MIT
// A graph that allocates and does not free can be launched again if it was instantiated with
// hipGraphInstantiateFlagAutoFreeOnLaunch.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hip>=5.5 -- graphs allocate memory from HIP 5.5
 * HIT_END
 */

#include "buffers.h"
#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  if (device_attribute(hipDeviceAttributeMemoryPoolsSupported) == 0) skipped("needs memory pools");
  const Stream stream;
  Buffer<> source(Memory::pinned, KiB), result(Memory::pinned, KiB);

  void* d_output = nullptr;
  HIPCHECK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  HIPCHECK(hipMallocAsync(&d_output, KiB, stream));
  HIPCHECK(hipMemcpyAsync(d_output, source.data(), KiB, hipMemcpyHostToDevice, stream));
  const Graph graph(end_capture(stream));
  hipGraphExec_t executable = nullptr;
  HIPCHECK(
      hipGraphInstantiateWithFlags(&executable, graph, hipGraphInstantiateFlagAutoFreeOnLaunch));

  for (const unsigned launch : {1, 2, 3}) {
    describe("launch %u", launch);
    source.write(pattern(KiB, launch));
    HIPCHECK(hipGraphLaunch(executable, stream));
    // The memory outlives the launch.
    HIPCHECK(hipMemcpyAsync(result.data(), d_output, KiB, hipMemcpyDeviceToHost, stream));
    HIPCHECK(hipStreamSynchronize(stream));
    HIPASSERT_ARRAY(result, source);
  }

  HIPCHECK(hipFreeAsync(d_output, stream));
  HIPCHECK(hipStreamSynchronize(stream));
  HIPCHECK(hipGraphExecDestroy(executable));
  passed();
}
