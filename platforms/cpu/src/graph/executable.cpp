// SPDX-License-Identifier: MIT
// Making, describing and destroying executable graphs.
#include "graph/executable.h"

#include "core/handles.h"

using namespace hip_cpu;

namespace {

using Executables = Handles<Executable>;

void index_nodes(Executable& executable, const Graph& graph) {
  for (Node* node : graph.nodes) {
    executable.by_original_id[node->original_id] = node;
    if (node->content.child) index_nodes(executable, *node->content.child);
  }
}

Node& switchable_node(hipGraphExec_t exec, hipGraphNode_t original) {
  Node& node = node_in_executable(exec, original);
  const hipGraphNodeType type = node.content.type;
  require(type == hipGraphNodeTypeKernel || type == hipGraphNodeTypeMemcpy ||
          type == hipGraphNodeTypeMemset);
  return node;
}

}  // namespace

Executable& hip_cpu::executable_at(hipGraphExec_t handle) { return *Executables::get(handle); }

Node& hip_cpu::node_in_executable(hipGraphExec_t handle, hipGraphNode_t original) {
  const auto& nodes = executable_at(handle).by_original_id;
  const auto found = nodes.find(node_at(original).id);
  require(found != nodes.end());
  return *found->second;
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* exec, hipGraph_t graph,
                                        unsigned long long flags) {
  return api([&] {
    require(exec != nullptr);
    require((flags & hipGraphInstantiateFlagDeviceLaunch) == 0, hipErrorNotSupported);
    require_flags(flags, hipGraphInstantiateFlagAutoFreeOnLaunch | hipGraphInstantiateFlagUpload |
                             hipGraphInstantiateFlagUseNodePriority);
    auto executable = std::make_shared<Executable>(Executable{graph_at(graph).clone(), flags});
    executable->steps = plan_launch(*executable->graph);
    index_nodes(*executable, *executable->graph);
    *exec = Executables::add(std::move(executable));
  });
}

// No failure here is the fault of one node, and none needs a log to explain it.
hipError_t hipGraphInstantiate(hipGraphExec_t* exec, hipGraph_t graph, hipGraphNode_t* errorNode,
                               char* log, size_t logBytes) {
  give(errorNode, nullptr);
  if (logBytes != 0) give(log, '\0');
  return hipGraphInstantiateWithFlags(exec, graph, 0);
}

hipError_t hipGraphInstantiateWithParams(hipGraphExec_t* exec, hipGraph_t graph,
                                         hipGraphInstantiateParams* params) {
  return api([&] {
    deref(params).errNode_out = nullptr;
    params->result_out = hipGraphInstantiateError;
    require_success(hipGraphInstantiateWithFlags(exec, graph, params->flags));
    params->result_out = hipGraphInstantiateSuccess;
  });
}

hipError_t hipGraphExecGetFlags(hipGraphExec_t exec, unsigned long long* flags) {
  return api([&] { deref(flags) = executable_at(exec).flags; });
}

hipError_t hipGraphExecDestroy(hipGraphExec_t exec) {
  return api([&] { Executables::remove(exec); });
}

// An executable graph is already where it will run.
hipError_t hipGraphUpload(hipGraphExec_t exec, hipStream_t stream) {
  return api([&] { enqueue(*stream_at(stream), nullptr, {executable_at(exec).last_launch}); });
}

hipError_t hipGraphNodeGetEnabled(hipGraphExec_t exec, hipGraphNode_t node, unsigned* enabled) {
  return api([&] { deref(enabled) = switchable_node(exec, node).enabled; });
}

hipError_t hipGraphNodeSetEnabled(hipGraphExec_t exec, hipGraphNode_t node, unsigned enabled) {
  return api([&] { switchable_node(exec, node).enabled = enabled != 0; });
}
