// SPDX-License-Identifier: MIT
#include "graph/graph.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "core/handles.h"

using namespace hip_cpu;

namespace {

using NodeHandles = Handles<Node>;
using LiveGraphs = std::unordered_set<const Graph*>;

unsigned long long last_node_id = 0;

void erase_node(Nodes& nodes, const Node* node) {
  const auto found = std::find(nodes.begin(), nodes.end(), node);
  require(found != nodes.end());
  nodes.erase(found);
}

}  // namespace

ihipGraph::ihipGraph() { immortal<LiveGraphs>().insert(this); }

ihipGraph::~ihipGraph() {
  immortal<LiveGraphs>().erase(this);
  for (const Node* node : nodes) NodeHandles::remove(node);
}

bool Graph::owns(const Node* node) const {
  return NodeHandles::contains(node) && node->graph == this;
}

Node& Graph::add(NodeContent content, const Nodes& dependencies) {
  std::unordered_set<const Node*> distinct;
  for (const Node* dependency : dependencies)
    require(owns(dependency) && distinct.insert(dependency).second);
  Node* node =
      NodeHandles::add(std::make_shared<Node>(Node{this, std::move(content), ++last_node_id}));
  nodes.push_back(node);
  node->dependencies = dependencies;
  for (Node* dependency : dependencies) dependency->dependents.push_back(node);
  return *node;
}

void Graph::remove(Node& node) {
  for (Node* dependency : node.dependencies) erase_node(dependency->dependents, &node);
  for (Node* dependent : node.dependents) erase_node(dependent->dependencies, &node);
  erase_node(nodes, &node);
  NodeHandles::remove(&node);
}

void Graph::connect(Node* from, Node* to) {
  require(owns(from) && owns(to) && from != to);
  require(std::count(to->dependencies.begin(), to->dependencies.end(), from) == 0);
  to->dependencies.push_back(from);
  from->dependents.push_back(to);
}

void Graph::disconnect(Node* from, Node* to) {
  require(owns(from) && owns(to));
  erase_node(to->dependencies, from);
  erase_node(from->dependents, to);
}

GraphPtr Graph::clone() const {
  auto copy = std::make_shared<Graph>();
  std::unordered_map<const Node*, Node*> twins;
  for (const Node* node : nodes) {
    Node& twin = copy->add(node->content, {});
    if (node->content.child) twin.content.child = node->content.child->clone();
    twin.original_id = node->id;
    twin.attributes = node->attributes;
    twins[node] = &twin;
  }
  for (const auto& [node, twin] : twins) {
    for (const Node* dependency : node->dependencies)
      twin->dependencies.push_back(twins.at(dependency));
    for (const Node* dependent : node->dependents) twin->dependents.push_back(twins.at(dependent));
  }
  copy->user_references = user_references;
  return copy;
}

Nodes Graph::in_dependency_order() const {
  Nodes order;
  std::unordered_map<const Node*, size_t> met;
  std::map<unsigned long long, Node*> ready;
  for (Node* node : nodes) {
    if (node->dependencies.empty()) ready[node->id] = node;
  }
  while (!ready.empty()) {
    order.push_back(ready.extract(ready.begin()).mapped());
    for (Node* dependent : order.back()->dependents) {
      if (++met[dependent] == dependent->dependencies.size()) ready[dependent->id] = dependent;
    }
  }
  return order;
}

bool Graph::has_memory_nodes() const {
  return std::any_of(nodes.begin(), nodes.end(),
                     [](const Node* node) { return node->content.memory != nullptr; });
}

Graph& hip_cpu::graph_at(hipGraph_t handle) {
  require(immortal<LiveGraphs>().count(handle) != 0);
  return *handle;
}

Node& hip_cpu::node_at(hipGraphNode_t handle) { return *NodeHandles::get(handle); }

Node& hip_cpu::node_at(hipGraphNode_t handle, hipGraphNodeType type) {
  require(node_at(handle).content.type == type);
  return *handle;
}

Nodes hip_cpu::node_list(const hipGraphNode_t* nodes, size_t count) {
  require(nodes != nullptr || count == 0);
  return {nodes, nodes + count};
}

void hip_cpu::add_node(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* dependencies,
                       size_t count, NodeContent content) {
  require(node != nullptr && count <= graph_at(graph).nodes.size());
  *node = &graph->add(std::move(content), node_list(dependencies, count));
}
