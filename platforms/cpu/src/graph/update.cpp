// SPDX-License-Identifier: MIT
// Changing an executable graph in place. Launches already queued keep the tasks they were given.
#include <set>
#include <utility>

#include "graph/executable.h"
#include "transfer/copy.h"

using namespace hip_cpu;

namespace {

bool same_direction(const NodeContent& a, const NodeContent& b) {
  const hipMemcpyKind first = static_cast<const CopyTask&>(*a.task).copy().kind;
  const hipMemcpyKind second = static_cast<const CopyTask&>(*b.task).copy().kind;
  return first == second || first == hipMemcpyDefault || second == hipMemcpyDefault;
}

// Pairs up all of the nodes first, so that a refused update changes nothing.
class Update {
 public:
  bool add_graph(Graph& target, const Graph& source) {
    const Nodes olds = target.in_dependency_order();
    const Nodes news = source.in_dependency_order();
    if (olds.size() != source.nodes.size() || olds.size() != news.size())
      return refuse(hipGraphExecUpdateErrorTopologyChanged);
    std::unordered_map<const Node*, Node*> partner;
    for (size_t i = 0; i < news.size(); ++i) {
      culprit = news[i];
      partner[news[i]] = olds[i];
      std::set<Node*> expected;
      for (const Node* dependency : news[i]->dependencies) expected.insert(partner.at(dependency));
      if (expected != std::set(olds[i]->dependencies.begin(), olds[i]->dependencies.end()))
        return refuse(hipGraphExecUpdateErrorTopologyChanged);
      if (!add_node(*olds[i], news[i]->content)) return false;
    }
    culprit = nullptr;
    return true;
  }

  bool add_node(Node& target, const NodeContent& content) {
    if (target.content.type != content.type) return refuse(hipGraphExecUpdateErrorNodeTypeChanged);
    if (content.child) return add_graph(*target.content.child, *content.child);
    if (content.type == hipGraphNodeTypeMemcpy && !same_direction(target.content, content))
      return refuse(hipGraphExecUpdateErrorParametersChanged);
    changes_.emplace_back(&target, &content);
    return true;
  }

  void apply() const {
    for (const auto& [target, content] : changes_) target->content = *content;
  }

  hipGraphExecUpdateResult result = hipGraphExecUpdateSuccess;
  Node* culprit = nullptr;

 private:
  bool refuse(hipGraphExecUpdateResult reason) {
    result = reason;
    return false;
  }

  std::vector<std::pair<Node*, const NodeContent*>> changes_;
};

}  // namespace

void hip_cpu::set_in_executable(hipGraphExec_t handle, hipGraphNode_t original,
                                const NodeContent& content) {
  Update update;
  require(update.add_node(node_in_executable(handle, original), content));
  update.apply();
}

hipError_t hipGraphExecUpdate(hipGraphExec_t exec, hipGraph_t graph, hipGraphNode_t* errorNode,
                              hipGraphExecUpdateResult* result) {
  return api([&] {
    deref(result) = hipGraphExecUpdateError;
    Graph& target = *executable_at(exec).graph;
    Update update;
    const bool possible = update.add_graph(target, graph_at(graph));
    give(errorNode, update.culprit);
    *result = update.result;
    require(possible, hipErrorGraphExecUpdateFailure);
    update.apply();
    target.user_references.insert(graph->user_references.begin(), graph->user_references.end());
  });
}
