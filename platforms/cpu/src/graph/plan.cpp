// SPDX-License-Identifier: MIT
// Spreads a graph over a few lanes, so that its branches really do run at the same time.
#include <algorithm>
#include <array>
#include <set>

#include "graph/executable.h"

namespace hip_cpu {
namespace {

constexpr size_t kLanes = 8;

class Planner {
 public:
  using StepSet = std::set<size_t>;

  // Adds the graph after the steps of `entry`, and returns the steps that end it.
  StepSet add_graph(const Graph& graph, const StepSet& entry) {
    const Nodes order = graph.in_dependency_order();
    require(order.size() == graph.nodes.size());
    std::unordered_map<const Node*, StepSet> ends_of;
    StepSet ends;
    for (const Node* node : order) {
      StepSet before = node->dependencies.empty() ? entry : StepSet();
      for (const Node* dependency : node->dependencies)
        before.insert(ends_of[dependency].begin(), ends_of[dependency].end());
      const StepSet& own = ends_of[node] = node->content.child
                                               ? add_graph(*node->content.child, before)
                                               : StepSet{add_step(node, before)};
      if (node->dependents.empty()) ends.insert(own.begin(), own.end());
    }
    return order.empty() ? entry : ends;
  }

  std::vector<Step> steps;

 private:
  // A step continues a lane that ends in one of its dependencies; otherwise lanes take turns.
  size_t add_step(const Node* node, const StepSet& before) {
    const auto continued = std::find_if(before.begin(), before.end(), [&](size_t earlier) {
      return last_in_lane_[steps[earlier].lane] == earlier;
    });
    Step step = {
        node, continued != before.end() ? steps[*continued].lane : branches_++ % kLanes, {}};
    for (const size_t earlier : before) {
      if (steps[earlier].lane != step.lane) step.after.push_back(earlier);
    }
    last_in_lane_[step.lane] = steps.size();
    steps.push_back(std::move(step));
    return steps.size() - 1;
  }

  std::array<size_t, kLanes> last_in_lane_{};
  size_t branches_ = 0;
};

}  // namespace

std::vector<Step> plan_launch(const Graph& graph) {
  Planner planner;
  planner.add_graph(graph, {});
  return std::move(planner.steps);
}

}  // namespace hip_cpu
