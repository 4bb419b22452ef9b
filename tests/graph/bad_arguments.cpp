// SPDX-License-Identifier: MIT
// The graph calls refuse reserved flags, null handles, a dependency in another graph, the
// parameters of another node type and an impossible fill.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  const Graph graph, other;
  const Buffer<> d_bytes(Memory::device, 64);
  hipGraphNode_t foreign = add_empty(other, {}), node = nullptr;
  HIPASSERT_EQ(type_of(foreign), hipGraphNodeTypeEmpty);

  hipGraph_t created = nullptr;
  hipGraphExec_t executable = nullptr;
  HIPCHECK_ERROR(hipGraphCreate(&created, 1), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipGraphClone(&created, nullptr), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipGraphInstantiateWithFlags(&executable, nullptr, 0), hipErrorInvalidValue);
  HIPCHECK_FAILS(hipGraphInstantiate(&executable, nullptr, nullptr, nullptr, 0));
  HIPCHECK_ERROR(hipGraphLaunch(nullptr, nullptr), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipGraphDestroy(nullptr), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipGraphExecDestroy(nullptr), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipGraphDestroyNode(nullptr), hipErrorInvalidValue);

  hipMemsetParams fill = fill_params(d_bytes.data(), 4, 0);
  fill.elementSize = 3;
  HIPCHECK_ERROR(hipGraphAddMemsetNode(&node, graph, nullptr, 0, &fill), hipErrorInvalidValue);
  const hipKernelNodeParams no_kernel = {};
  HIPCHECK_FAILS(hipGraphAddKernelNode(&node, graph, nullptr, 0, &no_kernel));
  const hipHostNodeParams no_function = {};
  HIPCHECK_ERROR(hipGraphAddHostNode(&node, graph, nullptr, 0, &no_function), hipErrorInvalidValue);
  HIPCHECK_FAILS(hipGraphAddMemcpyNode1D(&node, graph, nullptr, 0, nullptr, d_bytes.data(), 4,
                                         hipMemcpyDeviceToDevice));
  HIPASSERT_EQ(nodes_of(graph).size(), 0);

  node = add_empty(graph, {});
  HIPCHECK_ERROR(hipGraphAddDependencies(graph, &foreign, &node, 1), hipErrorInvalidValue);
  hipEvent_t event = nullptr;
  HIPCHECK_ERROR(hipGraphEventRecordNodeGetEvent(node, &event), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipGraphEventWaitNodeGetEvent(node, &event), hipErrorInvalidValue);
  passed();
}
