// SPDX-License-Identifier: MIT
// An allocation node gives memory to the nodes after it, until a free node takes it back.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipGraphAddMemAllocNode && hipGraphAddMemFreeNode -- the calls under test
 * HIT_END
 */

#include "buffers.h"
#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  const Options options = init(argc, argv);
  if (device_attribute(hipDeviceAttributeMemoryPoolsSupported) == 0) skipped("needs memory pools");
  Buffer<> source(Memory::pinned, KiB), result(Memory::pinned, KiB);
  const Graph graph;

  hipMemAllocNodeParams wanted = {}, found = {};
  wanted.poolProps.allocType = hipMemAllocationTypePinned;
  wanted.poolProps.location.type = hipMemLocationTypeDevice;
  wanted.poolProps.location.id = options.device;
  wanted.bytesize = KiB;
  hipGraphNode_t allocate = nullptr, copy_in = nullptr, copy_out = nullptr, release = nullptr;
  HIPCHECK(hipGraphAddMemAllocNode(&allocate, graph, nullptr, 0, &wanted));
  HIPASSERT_NE(wanted.dptr, nullptr);
  HIPCHECK(hipGraphAddMemcpyNode1D(&copy_in, graph, &allocate, 1, wanted.dptr, source.data(), KiB,
                                   hipMemcpyHostToDevice));
  HIPCHECK(hipGraphAddMemcpyNode1D(&copy_out, graph, &copy_in, 1, result.data(), wanted.dptr, KiB,
                                   hipMemcpyDeviceToHost));
  HIPCHECK(hipGraphAddMemFreeNode(&release, graph, &copy_out, 1, wanted.dptr));

  void* freed = nullptr;
  HIPCHECK(hipGraphMemAllocNodeGetParams(allocate, &found));
  HIPCHECK(hipGraphMemFreeNodeGetParams(release, &freed));
  HIPASSERT_EQ(found.bytesize, KiB);
  HIPASSERT_EQ(found.dptr, wanted.dptr);
  HIPASSERT_EQ(freed, wanted.dptr);

  // A graph that had not freed its memory could not be launched again.
  const Stream stream;
  const Executable executable(graph);
  for (const unsigned launch : {1, 2}) {
    source.write(pattern(KiB, launch));
    executable.run(stream);
    HIPASSERT_ARRAY(result, source);
  }
  passed();
}
