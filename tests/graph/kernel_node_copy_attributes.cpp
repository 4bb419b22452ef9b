// SPDX-License-Identifier: MIT
// hipGraphKernelNodeCopyAttributes copies from its first node to its second.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipGraphKernelNodeCopyAttributes
 * XFAIL: nvidia && hip<6.0 -- HIP passes the source first, where CUDA takes the destination
 * HIT_END
 */

#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  if (device_attribute(hipDeviceAttributeCooperativeLaunch) == 0)
    skipped("needs cooperative launch");
  const Trace trace;
  const Graph graph;
  hipGraphNode_t source = add_step(graph, {}, trace, 1),
                 destination = add_step(graph, {}, trace, 2);
  hipKernelNodeAttrValue value = {};
  value.cooperative = 1;
  HIPCHECK(hipGraphKernelNodeSetAttribute(source, hipKernelNodeAttributeCooperative, &value));

  HIPCHECK(hipGraphKernelNodeCopyAttributes(source, destination));

  for (hipGraphNode_t node : {source, destination}) {
    describe("the %s", node == source ? "source" : "destination");
    value.cooperative = -1;
    HIPCHECK(hipGraphKernelNodeGetAttribute(node, hipKernelNodeAttributeCooperative, &value));
    HIPASSERT_EQ(value.cooperative, 1);
  }
  passed();
}
