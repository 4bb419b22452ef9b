// SPDX-License-Identifier: MIT
// Creating graphs, and reading and changing their structure.
#include <algorithm>
#include <utility>

#include "core/handles.h"
#include "graph/graph.h"

using namespace hip_cpu;

namespace {

// The graphs that the program may destroy, unlike a child graph or one still being captured.
using ProgramGraphs = Handles<Graph>;

// Without an array, gives the count. With one, fills it, pads it with null and trims the count.
void report_nodes(const Nodes& nodes, hipGraphNode_t* array, size_t* count) {
  const size_t room = deref(count);
  *count = array == nullptr ? nodes.size() : std::min(room, nodes.size());
  if (array != nullptr) std::fill(std::copy_n(nodes.begin(), *count, array), array + room, nullptr);
}

hipError_t change_edges(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to,
                        size_t count, void (Graph::*change)(Node*, Node*)) {
  return api([&] {
    Graph& changed = graph_at(graph);
    require(count == 0 || (from != nullptr && to != nullptr));
    for (size_t i = 0; i < count; ++i) (changed.*change)(from[i], to[i]);
  });
}

}  // namespace

hipGraph_t hip_cpu::hand_over(GraphPtr graph) { return ProgramGraphs::add(std::move(graph)); }

GraphPtr hip_cpu::share_program_graph(hipGraph_t handle) { return ProgramGraphs::get(handle); }

hipError_t hipGraphCreate(hipGraph_t* graph, unsigned flags) {
  return api([&] {
    require(graph != nullptr && flags == 0);
    *graph = hand_over(std::make_shared<Graph>());
  });
}

hipError_t hipGraphDestroy(hipGraph_t graph) {
  return api([&] { ProgramGraphs::remove(graph); });
}

hipError_t hipGraphClone(hipGraph_t* clone, hipGraph_t graph) {
  return api([&] {
    require(clone != nullptr);
    require(!graph_at(graph).has_memory_nodes(), hipErrorNotSupported);
    *clone = hand_over(graph->clone());
  });
}

hipError_t hipGraphNodeFindInClone(hipGraphNode_t* found, hipGraphNode_t original,
                                   hipGraph_t clone) {
  return api([&] {
    const Nodes& nodes = graph_at(clone).nodes;
    const auto twin = std::find_if(
        nodes.begin(), nodes.end(),
        [id = node_at(original).id](const Node* node) { return node->original_id == id; });
    require(twin != nodes.end());
    deref(found) = *twin;
  });
}

hipError_t hipGraphDestroyNode(hipGraphNode_t node) {
  return api([&] {
    require(!node_at(node).content.memory, hipErrorNotSupported);
    node->graph->remove(*node);
  });
}

hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from,
                                   const hipGraphNode_t* to, size_t count) {
  return change_edges(graph, from, to, count, &Graph::connect);
}

hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from,
                                      const hipGraphNode_t* to, size_t count) {
  return change_edges(graph, from, to, count, &Graph::disconnect);
}

hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* count) {
  return api([&] { report_nodes(graph_at(graph).nodes, nodes, count); });
}

hipError_t hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* count) {
  return api([&] {
    Nodes roots;
    for (Node* node : graph_at(graph).nodes) {
      if (node->dependencies.empty()) roots.push_back(node);
    }
    report_nodes(roots, nodes, count);
  });
}

hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to,
                            size_t* count) {
  return api([&] {
    require((from == nullptr) == (to == nullptr));
    Nodes sources;
    Nodes targets;
    for (Node* node : graph_at(graph).nodes) {
      sources.insert(sources.end(), node->dependencies.begin(), node->dependencies.end());
      targets.resize(sources.size(), node);
    }
    size_t room = deref(count);
    report_nodes(sources, from, &room);
    report_nodes(targets, to, count);
  });
}

hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* nodes, size_t* count) {
  return api([&] { report_nodes(node_at(node).dependencies, nodes, count); });
}

hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t* nodes,
                                         size_t* count) {
  return api([&] { report_nodes(node_at(node).dependents, nodes, count); });
}

hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType* type) {
  return api([&] { deref(type) = node_at(node).content.type; });
}
