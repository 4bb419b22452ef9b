// SPDX-License-Identifier: MIT
// Graphs and their nodes. Use under the runtime's lock.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "stream/event.h"
#include "stream/task.h"

namespace hip_cpu {

using Graph = ihipGraph;
using GraphPtr = std::shared_ptr<Graph>;
using Node = hipGraphNode;
using Nodes = std::vector<Node*>;
class GraphMemory;

// What a node does. The type says which one of the pointers is set.
struct NodeContent {
  hipGraphNodeType type = hipGraphNodeTypeEmpty;
  TaskPtr task{};
  EventPtr event{};
  GraphPtr child{};
  std::shared_ptr<GraphMemory> memory{};
};

inline NodeContent content_of(TaskPtr task) { return {task->node_type(), std::move(task)}; }

inline NodeContent content_of(hipGraphNodeType record_or_wait, EventPtr event) {
  return {record_or_wait, nullptr, std::move(event)};
}

inline NodeContent content_of(GraphPtr child) {
  return {hipGraphNodeTypeGraph, nullptr, nullptr, std::move(child)};
}

inline NodeContent content_of(hipGraphNodeType alloc_or_free, std::shared_ptr<GraphMemory> memory) {
  return {alloc_or_free, nullptr, nullptr, nullptr, std::move(memory)};
}

}  // namespace hip_cpu

struct hipGraphNode {
  ihipGraph* graph;
  hip_cpu::NodeContent content;
  unsigned long long id;               // Never reused, unlike an address.
  unsigned long long original_id = 0;  // Of the node that this one is a clone of.
  hip_cpu::Nodes dependencies{};
  hip_cpu::Nodes dependents{};
  std::map<hipKernelNodeAttrID, hipKernelNodeAttrValue> attributes{};
  bool enabled = true;  // Only in an executable graph's copy.
};

// A graph and its nodes are valid handles for as long as it exists.
struct ihipGraph {
  ihipGraph();
  ~ihipGraph();
  ihipGraph(const ihipGraph&) = delete;
  ihipGraph& operator=(const ihipGraph&) = delete;

  // Fails unless the dependencies are distinct nodes of this graph.
  hip_cpu::Node& add(hip_cpu::NodeContent content, const hip_cpu::Nodes& dependencies);
  void remove(hip_cpu::Node& node);
  void connect(hip_cpu::Node* from, hip_cpu::Node* to);
  void disconnect(hip_cpu::Node* from, hip_cpu::Node* to);
  bool owns(const hip_cpu::Node* node) const;

  // A deep copy: child graphs are cloned too.
  hip_cpu::GraphPtr clone() const;

  // Dependencies first, and otherwise oldest first. The nodes on or after a cycle are missing.
  hip_cpu::Nodes in_dependency_order() const;

  bool has_memory_nodes() const;

  hip_cpu::Nodes nodes;                                              // Oldest first.
  std::map<std::shared_ptr<hipUserObject>, size_t> user_references;  // How many of each.
};

namespace hip_cpu {

// These fail with hipErrorInvalidValue on a stale or invented handle, or a node of another type.
Graph& graph_at(hipGraph_t handle);
Node& node_at(hipGraphNode_t handle);
Node& node_at(hipGraphNode_t handle, hipGraphNodeType type);

template <class TaskType>
const TaskType& task_in(hipGraphNode_t handle, hipGraphNodeType type) {
  return static_cast<const TaskType&>(*node_at(handle, type).content.task);
}

// Changes what a node does, but not its type.
inline void set_node(hipGraphNode_t handle, const NodeContent& content) {
  node_at(handle, content.type).content = content;
}

// Makes the program the graph's owner, until hipGraphDestroy.
hipGraph_t hand_over(GraphPtr graph);
GraphPtr share_program_graph(hipGraph_t handle);

// A caller's array of nodes.
Nodes node_list(const hipGraphNode_t* nodes, size_t count);

// The body of every hipGraphAdd...Node function.
void add_node(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* dependencies,
              size_t count, NodeContent content);

}  // namespace hip_cpu
