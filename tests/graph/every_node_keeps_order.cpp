// SPDX-License-Identifier: MIT
// A node of any type waits for all of its dependencies, and its dependents wait for it.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "graph_helpers.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

__device__ int symbol;

__global__ void do_nothing() {}

void slow_step(void* trace) {
  StreamHold::let_others_run();
  append_on_host<1>(trace);
}

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  const Event event;
  Trace trace;
  const Buffer<int> d_values(Memory::device, 2);
  int *d_to = d_values.data(), *d_from = d_values.data() + 1;
  const Graph child;
  add_empty(child, {});
  const hipMemsetParams fill = fill_params(d_to, 1, 0);
  const hipHostNodeParams slow = {slow_step, trace.data()}, idle = {[](void*) {}, nullptr};
  const hipKernelNodeParams kernel = kernel_params(do_nothing, 1, 1, nullptr);
  hipMemcpy3DParms copy = {};
  copy.srcPtr = make_hipPitchedPtr(d_from, sizeof(int), sizeof(int), 1);
  copy.dstPtr = make_hipPitchedPtr(d_to, sizeof(int), sizeof(int), 1);
  copy.extent = make_hipExtent(sizeof(int), 1, 1);
  copy.kind = hipMemcpyDeviceToDevice;

  // `add` takes the four arguments with which every hipGraphAdd...Node call starts.
  const auto check = [&](const char* type, const auto& add) {
    describe("%s node", type);
    const Graph graph;
    hipGraphNode_t before[2] = {add_empty(graph, {})}, node = nullptr;
    HIPCHECK(hipGraphAddHostNode(&before[1], graph, nullptr, 0, &slow));
    HIPCHECK(add(&node, hipGraph_t{graph}, before, 2));
    HIPASSERT(same_nodes(dependencies_of(node), {before[0], before[1]}));
    add_step(graph, {node}, trace, 2);
    Executable(graph).run(stream);
    HIPASSERT_EQ(trace.take(), 12);
  };
  check("a kernel", [&](auto... head) { return hipGraphAddKernelNode(head..., &kernel); });
  check("an empty", [&](auto... head) { return hipGraphAddEmptyNode(head...); });
  check("a host", [&](auto... head) { return hipGraphAddHostNode(head..., &idle); });
  check("a memset", [&](auto... head) { return hipGraphAddMemsetNode(head..., &fill); });
  check("a 3D copy", [&](auto... head) { return hipGraphAddMemcpyNode(head..., &copy); });
  check("a 1D copy", [&](auto... head) {
    return hipGraphAddMemcpyNode1D(head..., d_to, d_from, sizeof(int), copy.kind);
  });
  check("a to-symbol", [&](auto... head) {
    return hipGraphAddMemcpyNodeToSymbol(head..., &symbol, d_from, sizeof(int), 0, copy.kind);
  });
  check("a from-symbol", [&](auto... head) {
    return hipGraphAddMemcpyNodeFromSymbol(head..., d_to, &symbol, sizeof(int), 0, copy.kind);
  });
  check("a child graph", [&](auto... head) { return hipGraphAddChildGraphNode(head..., child); });
  check("an event record",
        [&](auto... head) { return hipGraphAddEventRecordNode(head..., event); });
  check("an event wait", [&](auto... head) { return hipGraphAddEventWaitNode(head..., event); });
  passed();
}
