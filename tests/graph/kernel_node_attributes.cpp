// SPDX-License-Identifier: MIT
// Each kernel node keeps the attribute last set on it.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipGraphKernelNodeSetAttribute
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
  const hipGraphNode_t nodes[] = {add_step(graph, {}, trace, 1), add_step(graph, {}, trace, 2)};

  for (const int chosen : {0, 1}) {
    describe("node %d is the cooperative one", chosen);
    hipKernelNodeAttrValue value = {};
    for (const int i : {0, 1}) {
      value.cooperative = i == chosen;
      HIPCHECK(hipGraphKernelNodeSetAttribute(nodes[i], hipKernelNodeAttributeCooperative, &value));
    }
    for (const int i : {0, 1}) {
      value.cooperative = -1;
      HIPCHECK(hipGraphKernelNodeGetAttribute(nodes[i], hipKernelNodeAttributeCooperative, &value));
      HIPASSERT_EQ(value.cooperative, i == chosen);
    }
  }
  passed();
}
