// SPDX-License-Identifier: MIT
// Launching an executable graph: its steps become ordinary operations of a stream and its lanes.
#include <set>

#include "graph/executable.h"
#include "graph/graph_memory.h"
#include "stream/function_task.h"

using namespace hip_cpu;

namespace {

// Refuses, before anything is queued, to allocate what is in use or to free what is not.
void check_memory_steps(const Executable& executable) {
  const bool frees_on_launch = (executable.flags & hipGraphInstantiateFlagAutoFreeOnLaunch) != 0;
  std::set<const GraphMemory*> allocated;
  for (const Step& step : executable.steps) {
    const NodeContent& content = step.node->content;
    if (content.type == hipGraphNodeTypeMemAlloc) {
      require(frees_on_launch || !content.memory->in_use());
      allocated.insert(content.memory.get());
    } else if (content.type == hipGraphNodeTypeMemFree) {
      require(content.memory->in_use() || allocated.count(content.memory.get()) != 0);
    }
  }
}

OperationPtr push_node(Queue& queue, const Node& node, Operations prerequisites) {
  const NodeContent& content = node.content;
  TaskPtr task = node.enabled ? content.task : nullptr;
  if (content.type == hipGraphNodeTypeMemAlloc) task = content.memory->begin_use();
  if (content.type == hipGraphNodeTypeMemFree) task = content.memory->end_use();
  if (content.type == hipGraphNodeTypeWaitEvent) prerequisites.push_back(content.event->marker);
  OperationPtr operation = queue.push(std::move(task), std::move(prerequisites));
  if (content.type == hipGraphNodeTypeEventRecord) content.event->record(operation);
  return operation;
}

void launch_graph(Executable& executable, Stream& stream) {
  check_memory_steps(executable);
  const OperationPtr start = enqueue(stream, nullptr, {executable.last_launch});
  Operations pushed;
  Operations lane_ends;
  pushed.reserve(executable.steps.size());
  for (const Step& step : executable.steps) {
    Operations prerequisites;
    for (const size_t earlier : step.after) prerequisites.push_back(pushed[earlier]);
    if (step.lane == lane_ends.size()) {
      lane_ends.emplace_back();
      prerequisites.push_back(start);
      if (step.lane > stream.graph_lanes.size())
        stream.graph_lanes.emplace_back(stream.device, false, stream.priority);
    }
    Queue& queue = step.lane == 0 ? *stream.queue : *stream.graph_lanes[step.lane - 1];
    pushed.push_back(lane_ends[step.lane] = push_node(queue, *step.node, std::move(prerequisites)));
  }
  // The graph's user objects must outlive the launch, even if the executable does not.
  executable.last_launch =
      stream.queue->push(task_of([graph = executable.graph] {}), std::move(lane_ends));
}

}  // namespace

hipError_t hipGraphLaunch(hipGraphExec_t exec, hipStream_t stream) {
  return api([&] {
    const StreamPtr target = stream_at(stream);
    launch_graph(executable_at(exec), *target);
    target->queue->limit_backlog();
  });
}
