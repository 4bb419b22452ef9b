// SPDX-License-Identifier: MIT
// Builds, runs and inspects the parts of a graph that are not a test's subject.
#pragma once

#include <vector>

#include "stream_helpers.h"

namespace hiplit {

using Nodes = std::vector<hipGraphNode_t>;

struct Graph : Owned<hipGraph_t> {
  Graph() : Owned(hipGraphDestroy) { HIPCHECK(hipGraphCreate(&handle_, 0)); }
  // Takes over a captured or cloned graph.
  explicit Graph(hipGraph_t graph) : Owned(hipGraphDestroy) {
    HIPASSERT_NE(graph, nullptr);
    handle_ = graph;
  }
};

struct Executable : Owned<hipGraphExec_t> {
  explicit Executable(hipGraph_t graph) : Owned(hipGraphExecDestroy) {
    HIPCHECK(hipGraphInstantiate(&handle_, graph, nullptr, nullptr, 0));
  }
  // Launches the graph and waits for it.
  void run(hipStream_t stream) const {
    HIPCHECK(hipGraphLaunch(handle_, stream));
    HIPCHECK(hipStreamSynchronize(stream));
  }
};

inline hipGraph_t end_capture(hipStream_t stream) {
  hipGraph_t graph = nullptr;
  HIPCHECK(hipStreamEndCapture(stream, &graph));
  return graph;
}

inline hipStreamCaptureStatus capture_status(hipStream_t stream) {
  auto status = static_cast<hipStreamCaptureStatus>(3);  // none of the three
  HIPCHECK(hipStreamIsCapturing(stream, &status));
  return status;
}

template <typename Kernel>
hipKernelNodeParams kernel_params(Kernel* kernel, dim3 grid, dim3 block, void** arguments) {
  hipKernelNodeParams params = {};
  params.func = reinterpret_cast<void*>(kernel);
  params.gridDim = grid;
  params.blockDim = block;
  params.kernelParams = arguments;
  return params;
}

// A fill of one row of `count` elements.
template <typename T>
hipMemsetParams fill_params(T* destination, size_t count, unsigned value) {
  hipMemsetParams params = {};
  params.dst = destination;
  params.elementSize = sizeof(T);
  params.width = count;
  params.height = 1;
  params.value = value;
  return params;
}

// Adds a kernel node that appends a digit to the trace.
inline hipGraphNode_t add_step(hipGraph_t graph, const Nodes& after, const Trace& trace,
                               int digit) {
  uint64_t* digits = trace.data();
  void* arguments[] = {&digits, &digit};
  const hipKernelNodeParams params = kernel_params(append_digit, 1, 1, arguments);
  hipGraphNode_t node = nullptr;
  HIPCHECK(hipGraphAddKernelNode(&node, graph, after.data(), after.size(), &params));
  return node;
}

inline hipGraphNode_t add_empty(hipGraph_t graph, const Nodes& after) {
  hipGraphNode_t node = nullptr;
  HIPCHECK(hipGraphAddEmptyNode(&node, graph, after.data(), after.size()));
  return node;
}

// Calls a function that lists nodes, first for their number and then for the nodes.
template <typename Handle>
Nodes list_nodes(hipError_t (*list)(Handle, hipGraphNode_t*, size_t*), Handle handle) {
  size_t count = SIZE_MAX;
  HIPCHECK(list(handle, nullptr, &count));
  HIPASSERT_NE(count, SIZE_MAX);
  Nodes nodes(count);
  if (count != 0) HIPCHECK(list(handle, nodes.data(), &count));
  HIPASSERT_EQ(count, nodes.size());
  return nodes;
}
inline Nodes nodes_of(hipGraph_t graph) { return list_nodes(hipGraphGetNodes, graph); }
inline Nodes roots_of(hipGraph_t graph) { return list_nodes(hipGraphGetRootNodes, graph); }
inline Nodes dependencies_of(hipGraphNode_t node) {
  return list_nodes(hipGraphNodeGetDependencies, node);
}
inline Nodes dependents_of(hipGraphNode_t node) {
  return list_nodes(hipGraphNodeGetDependentNodes, node);
}

// Whether the lists hold the same nodes, in any order. Those in `expected` are all different.
inline bool same_nodes(const Nodes& actual, const Nodes& expected) {
  for (hipGraphNode_t wanted : expected) {
    bool found = false;
    for (hipGraphNode_t node : actual) found = found || node == wanted;
    if (!found) return false;
  }
  return actual.size() == expected.size();
}

inline size_t count_edges(hipGraph_t graph) {
  size_t count = SIZE_MAX;
  HIPCHECK(hipGraphGetEdges(graph, nullptr, nullptr, &count));
  return count;
}

inline hipGraphNodeType type_of(hipGraphNode_t node) {
  hipGraphNodeType type = hipGraphNodeTypeCount;
  HIPCHECK(hipGraphNodeGetType(node, &type));
  return type;
}

}  // namespace hiplit
