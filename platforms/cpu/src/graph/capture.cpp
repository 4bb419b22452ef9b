// SPDX-License-Identifier: MIT
#include "graph/capture.h"

#include <algorithm>
#include <thread>
#include <unordered_set>
#include <utility>

#include "graph/graph.h"

using namespace hip_cpu;

struct hip_cpu::Capture {
  unsigned long long id;
  hipStreamCaptureMode mode;
  std::thread::id thread;
  GraphPtr graph;                  // Null once the capture has ended.
  std::vector<StreamPtr> streams;  // The first began the capture.
  bool invalidated = false;
};

namespace {

using CapturePtr = std::shared_ptr<Capture>;

unsigned long long last_capture_id = 0;
thread_local hipStreamCaptureMode thread_capture_mode = hipStreamCaptureModeGlobal;

std::vector<CapturePtr>& open_captures() { return immortal<std::vector<CapturePtr>>(); }

[[noreturn]] void invalidate(Capture& capture, hipError_t error) {
  capture.invalidated = true;
  fail(error);
}

template <class Predicate>
void invalidate_all(hipError_t error, const Predicate& forbids) {
  bool refused = false;
  for (const CapturePtr& capture : open_captures()) {
    if (forbids(*capture)) refused = capture->invalidated = true;
  }
  require(!refused, error);
}

bool has_stream_on(const Capture& capture, const Device& device, bool only_blocking) {
  return std::any_of(capture.streams.begin(), capture.streams.end(), [&](const StreamPtr& stream) {
    return &stream->device == &device && (stream->blocking() || !only_blocking);
  });
}

Capture& valid_capture(const Stream& stream) {
  require(stream.capture != nullptr, hipErrorIllegalState);
  require(!stream.capture->invalidated, hipErrorStreamCaptureInvalidated);
  return *stream.capture;
}

void check_capture_mode(hipStreamCaptureMode mode) {
  require(static_cast<unsigned>(mode) <= hipStreamCaptureModeRelaxed);
}

void extend_frontier(Stream& stream, const Nodes& nodes) {
  Nodes& frontier = stream.capture_frontier;
  for (Node* node : nodes) {
    if (std::count(frontier.begin(), frontier.end(), node) == 0) frontier.push_back(node);
  }
}

Nodes nodes_of_graph(const Graph& graph, const hipGraphNode_t* nodes, size_t count) {
  Nodes list = node_list(nodes, count);
  for (const Node* node : list) require(graph.owns(node));
  return list;
}

void join_capture(const StreamPtr& stream, const CapturePtr& capture) {
  stream->capture = capture;
  capture->streams.push_back(stream);
}

void begin_capture(hipStream_t handle, hipStreamCaptureMode mode, GraphPtr graph,
                   const Nodes& frontier) {
  const StreamPtr stream = stream_at(handle);
  check_capture_mode(mode);
  require(!is_null_stream(*stream), hipErrorStreamCaptureUnsupported);
  require(!stream->capture, hipErrorIllegalState);
  open_captures().push_back(std::make_shared<Capture>(
      Capture{++last_capture_id, mode, std::this_thread::get_id(), std::move(graph), {}}));
  join_capture(stream, open_captures().back());
  extend_frontier(*stream, frontier);
}

// Whether the first stream has waited for the last work of every other.
bool all_joined(const Capture& capture) {
  std::unordered_set<const Node*> awaited;
  Nodes unvisited = capture.streams.front()->capture_frontier;
  while (!unvisited.empty()) {
    const Node* node = unvisited.back();
    unvisited.pop_back();
    if (capture.graph->owns(node) && awaited.insert(node).second)
      unvisited.insert(unvisited.end(), node->dependencies.begin(), node->dependencies.end());
  }
  for (const StreamPtr& stream : capture.streams) {
    for (const Node* node : stream->capture_frontier) {
      if (awaited.count(node) == 0) return false;
    }
  }
  return true;
}

GraphPtr end_capture(const CapturePtr& capture) {
  for (const StreamPtr& stream : std::exchange(capture->streams, {})) {
    stream->capture.reset();
    stream->capture_frontier.clear();
  }
  std::vector<CapturePtr>& open = open_captures();
  open.erase(std::find(open.begin(), open.end(), capture));
  return std::move(capture->graph);
}

}  // namespace

void hip_cpu::capture_node(Stream& stream, NodeContent content) {
  Node& node = valid_capture(stream).graph->add(std::move(content), stream.capture_frontier);
  stream.capture_frontier = {&node};
}

void hip_cpu::capture_task(Stream& stream, TaskPtr task) {
  if (task->node_type() == hipGraphNodeTypeCount) refuse_if_capturing(stream);
  capture_node(stream, content_of(std::move(task)));
}

void hip_cpu::capture_event_record(Stream& stream, const EventPtr& event, bool external) {
  if (external) return capture_node(stream, content_of(hipGraphNodeTypeEventRecord, event));
  valid_capture(stream);
  event->marker.reset();
  event->capture = stream.capture;
  event->capture_frontier = stream.capture_frontier;
}

void hip_cpu::capture_event_wait(const StreamPtr& stream, const EventPtr& event, bool external) {
  if (external) return capture_node(*stream, content_of(hipGraphNodeTypeWaitEvent, event));
  if (!event->capture) {
    if (event->marker) invalidate(valid_capture(*stream), hipErrorStreamCaptureIsolation);
    return;
  }
  require(event->capture->graph != nullptr);
  if (is_null_stream(*stream)) invalidate(*event->capture, hipErrorStreamCaptureImplicit);
  if (!stream->capture) join_capture(stream, event->capture);
  if (stream->capture != event->capture) {
    event->capture->invalidated = true;
    invalidate(*stream->capture, hipErrorStreamCaptureMerge);
  }
  valid_capture(*stream);
  extend_frontier(*stream, event->capture_frontier);
}

void hip_cpu::refuse_if_capturing(const Stream& stream) {
  if (stream.capture) invalidate(valid_capture(stream), hipErrorStreamCaptureUnsupported);
}

void hip_cpu::refuse_if_capturing(const Device& device) {
  invalidate_all(hipErrorStreamCaptureUnsupported,
                 [&](const Capture& capture) { return has_stream_on(capture, device, false); });
}

void hip_cpu::refuse_if_captured(const Event& event) {
  if (event.capture && event.capture->graph) invalidate(*event.capture, hipErrorCapturedEvent);
}

void hip_cpu::refuse_null_stream_during_capture(const Device& device) {
  invalidate_all(hipErrorStreamCaptureImplicit,
                 [&](const Capture& capture) { return has_stream_on(capture, device, true); });
}

void hip_cpu::refuse_unsafe_call_during_capture() {
  if (thread_capture_mode == hipStreamCaptureModeRelaxed) return;
  invalidate_all(hipErrorStreamCaptureUnsupported, [](const Capture& capture) {
    if (capture.thread == std::this_thread::get_id())
      return capture.mode != hipStreamCaptureModeRelaxed;
    return capture.mode == hipStreamCaptureModeGlobal &&
           thread_capture_mode == hipStreamCaptureModeGlobal;
  });
}

void hip_cpu::abandon_capture(Stream& stream) {
  if (stream.capture && stream.capture->streams.front().get() == &stream)
    end_capture(CapturePtr(stream.capture));
}

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
  return api([&] { begin_capture(stream, mode, std::make_shared<Graph>(), {}); });
}

hipError_t hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph,
                                        const hipGraphNode_t* dependencies,
                                        const hipGraphEdgeData* edgeData, size_t count,
                                        hipStreamCaptureMode mode) {
  return api([&] {
    require(edgeData == nullptr, hipErrorNotSupported);
    begin_capture(stream, mode, share_program_graph(graph),
                  nodes_of_graph(graph_at(graph), dependencies, count));
  });
}

hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* graph) {
  return api([&] {
    const StreamPtr origin = stream_at(stream);
    const CapturePtr capture = origin->capture;
    deref(graph) = nullptr;
    require(capture != nullptr, hipErrorIllegalState);
    if (capture->streams.front() != origin) invalidate(*capture, hipErrorStreamCaptureUnmatched);
    require(capture->mode == hipStreamCaptureModeRelaxed ||
                capture->thread == std::this_thread::get_id(),
            hipErrorStreamCaptureWrongThread);
    const bool joined = all_joined(*capture);
    GraphPtr captured = end_capture(capture);
    require(!capture->invalidated, hipErrorStreamCaptureInvalidated);
    require(joined, hipErrorStreamCaptureUnjoined);
    *graph = hand_over(std::move(captured));
  });
}

hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus* status,
                                      unsigned long long* id, hipGraph_t* graph,
                                      const hipGraphNode_t** dependencies, size_t* count) {
  return api([&] {
    const StreamPtr asked = stream_at(stream);
    deref(status) = hipStreamCaptureStatusNone;
    for (const CapturePtr& capture : open_captures()) {
      require(!is_null_stream(*asked) || !has_stream_on(*capture, asked->device, true),
              hipErrorStreamCaptureImplicit);
    }
    if (!asked->capture) return;
    *status = asked->capture->invalidated ? hipStreamCaptureStatusInvalidated
                                          : hipStreamCaptureStatusActive;
    give(id, asked->capture->id);
    give(graph, asked->capture->graph.get());
    give(dependencies, asked->capture_frontier.data());
    give(count, asked->capture_frontier.size());
  });
}

hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status,
                                   unsigned long long* id) {
  return hipStreamGetCaptureInfo_v2(stream, status, id);
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status) {
  return hipStreamGetCaptureInfo_v2(stream, status);
}

hipError_t hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t* dependencies,
                                              size_t count, unsigned flags) {
  return api([&] {
    const StreamPtr target = stream_at(stream);
    require_flags(flags, hipStreamSetCaptureDependencies);
    const Nodes nodes = nodes_of_graph(*valid_capture(*target).graph, dependencies, count);
    if (flags == hipStreamSetCaptureDependencies) target->capture_frontier.clear();
    extend_frontier(*target, nodes);
  });
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode) {
  return api([&] {
    check_capture_mode(deref(mode));
    std::swap(*mode, thread_capture_mode);
  });
}
