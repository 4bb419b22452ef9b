// SPDX-License-Identifier: MIT
// Empty, host, child graph and event nodes.
#include "graph/executable.h"
#include "stream/host_task.h"

using namespace hip_cpu;

namespace {

NodeContent host_content(const hipHostNodeParams* call) {
  return content_of(std::make_shared<HostTask>(deref(call)));
}

NodeContent child_content(hipGraph_t child) {
  require(!graph_at(child).has_memory_nodes(), hipErrorNotSupported);
  return content_of(child->clone());
}

NodeContent event_content(hipGraphNodeType type, hipEvent_t event) {
  return content_of(type, event_at(event, hipErrorInvalidValue));
}

}  // namespace

hipError_t hipGraphAddEmptyNode(hipGraphNode_t* node, hipGraph_t graph,
                                const hipGraphNode_t* dependencies, size_t count) {
  return api([&] { add_node(node, graph, dependencies, count, {}); });
}

hipError_t hipGraphAddHostNode(hipGraphNode_t* node, hipGraph_t graph,
                               const hipGraphNode_t* dependencies, size_t count,
                               const hipHostNodeParams* params) {
  return api([&] { add_node(node, graph, dependencies, count, host_content(params)); });
}

hipError_t hipGraphHostNodeSetParams(hipGraphNode_t node, const hipHostNodeParams* params) {
  return api([&] { set_node(node, host_content(params)); });
}

hipError_t hipGraphExecHostNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                         const hipHostNodeParams* params) {
  return api([&] { set_in_executable(exec, node, host_content(params)); });
}

hipError_t hipGraphHostNodeGetParams(hipGraphNode_t node, hipHostNodeParams* params) {
  return api([&] { deref(params) = task_in<HostTask>(node, hipGraphNodeTypeHost).parameters(); });
}

hipError_t hipGraphAddChildGraphNode(hipGraphNode_t* node, hipGraph_t graph,
                                     const hipGraphNode_t* dependencies, size_t count,
                                     hipGraph_t child) {
  return api([&] {
    require(child != graph);
    add_node(node, graph, dependencies, count, child_content(child));
  });
}

hipError_t hipGraphExecChildGraphNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                               hipGraph_t child) {
  return api([&] { set_in_executable(exec, node, child_content(child)); });
}

hipError_t hipGraphChildGraphNodeGetGraph(hipGraphNode_t node, hipGraph_t* child) {
  return api([&] { deref(child) = node_at(node, hipGraphNodeTypeGraph).content.child.get(); });
}

hipError_t hipGraphAddEventRecordNode(hipGraphNode_t* node, hipGraph_t graph,
                                      const hipGraphNode_t* dependencies, size_t count,
                                      hipEvent_t event) {
  return api([&] {
    add_node(node, graph, dependencies, count, event_content(hipGraphNodeTypeEventRecord, event));
  });
}

hipError_t hipGraphEventRecordNodeSetEvent(hipGraphNode_t node, hipEvent_t event) {
  return api([&] { set_node(node, event_content(hipGraphNodeTypeEventRecord, event)); });
}

hipError_t hipGraphExecEventRecordNodeSetEvent(hipGraphExec_t exec, hipGraphNode_t node,
                                               hipEvent_t event) {
  return api(
      [&] { set_in_executable(exec, node, event_content(hipGraphNodeTypeEventRecord, event)); });
}

hipError_t hipGraphEventRecordNodeGetEvent(hipGraphNode_t node, hipEvent_t* event) {
  return api(
      [&] { deref(event) = node_at(node, hipGraphNodeTypeEventRecord).content.event.get(); });
}

hipError_t hipGraphAddEventWaitNode(hipGraphNode_t* node, hipGraph_t graph,
                                    const hipGraphNode_t* dependencies, size_t count,
                                    hipEvent_t event) {
  return api([&] {
    add_node(node, graph, dependencies, count, event_content(hipGraphNodeTypeWaitEvent, event));
  });
}

hipError_t hipGraphEventWaitNodeSetEvent(hipGraphNode_t node, hipEvent_t event) {
  return api([&] { set_node(node, event_content(hipGraphNodeTypeWaitEvent, event)); });
}

hipError_t hipGraphExecEventWaitNodeSetEvent(hipGraphExec_t exec, hipGraphNode_t node,
                                             hipEvent_t event) {
  return api(
      [&] { set_in_executable(exec, node, event_content(hipGraphNodeTypeWaitEvent, event)); });
}

hipError_t hipGraphEventWaitNodeGetEvent(hipGraphNode_t node, hipEvent_t* event) {
  return api([&] { deref(event) = node_at(node, hipGraphNodeTypeWaitEvent).content.event.get(); });
}
