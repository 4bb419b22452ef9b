// SPDX-License-Identifier: MIT
// Executable graphs. Use under the runtime's lock.
#pragma once

#include <unordered_map>
#include <vector>

#include "graph/graph.h"

namespace hip_cpu {

// One node's place in a launch. Child graphs are spread out into their own nodes.
struct Step {
  const Node* node;
  size_t lane;                // Steps of one lane run in order. Lane 0 is the launching stream.
  std::vector<size_t> after;  // Earlier steps, in other lanes, that it must wait for.
};

// Fails with hipErrorInvalidValue if the graph has a cycle.
std::vector<Step> plan_launch(const Graph& graph);

}  // namespace hip_cpu

struct hipGraphExec {
  hip_cpu::GraphPtr graph;  // A clone that only this object changes.
  unsigned long long flags;
  std::vector<hip_cpu::Step> steps{};
  std::unordered_map<unsigned long long, hip_cpu::Node*> by_original_id{};
  hip_cpu::OperationPtr last_launch{};
};

namespace hip_cpu {

using Executable = hipGraphExec;

Executable& executable_at(hipGraphExec_t handle);

// The executable's copy of a node of the graph that it was made from.
Node& node_in_executable(hipGraphExec_t handle, hipGraphNode_t original);

// Changes what that copy does; fails with hipErrorInvalidValue where an update would fail.
void set_in_executable(hipGraphExec_t handle, hipGraphNode_t original, const NodeContent& content);

}  // namespace hip_cpu
