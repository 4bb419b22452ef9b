// SPDX-License-Identifier: MIT
#include "stream/stream.h"

#include <algorithm>
#include <map>
#include <thread>
#include <utility>

#include "core/handles.h"
#include "core/settings.h"
#include "core/thread_watch.h"
#include "graph/capture.h"
#include "memory/pool.h"

namespace hip_cpu {
namespace {

using Streams = Handles<Stream, hipErrorInvalidHandle>;
using StreamOfEachDevice = std::array<StreamPtr, kMaxDevices>;
using PerThreadStreams = std::map<std::thread::id, StreamOfEachDevice>;

const StreamPtr& implicit_stream(StreamOfEachDevice& streams, Device& device) {
  StreamPtr& stream = streams[device.ordinal];
  if (!stream) stream = std::make_shared<Stream>(device, hipStreamDefault, 0);
  return stream;
}

const StreamPtr& per_thread_stream(Device& device) {
  ThreadWatch::cleanup = [] {
    (void)api([] { immortal<PerThreadStreams>().erase(std::this_thread::get_id()); });
  };
  return implicit_stream(immortal<PerThreadStreams>()[std::this_thread::get_id()], device);
}

template <class Predicate>
Operations work_of_queues(const Predicate& wanted) {
  Operations work;
  for (const auto& queue : Queue::busy()) {
    if (wanted(*queue)) work.push_back(queue->last());
  }
  return work;
}

// The null stream follows all of its device's blocking streams, and they follow it.
void add_implicit_prerequisites(Stream& stream, Operations& work) {
  if (is_null_stream(stream)) {
    refuse_null_stream_during_capture(stream.device);
    for (const auto& queue : Queue::busy()) {
      if (&queue->device() == &stream.device && queue->blocking() && queue.get() != &*stream.queue)
        work.push_back(queue->last());
    }
  } else if (stream.blocking()) {
    work.push_back(null_stream(stream.device)->queue->last());
  }
}

}  // namespace

const StreamPtr& null_stream(Device& device) {
  return implicit_stream(immortal<StreamOfEachDevice>(), device);
}

StreamPtr stream_at(hipStream_t handle) {
  if (handle == nullptr || handle == hipStreamLegacy) return null_stream(current_device());
  if (handle == hipStreamPerThread) return per_thread_stream(current_device());
  return Streams::get(handle);
}

bool is_null_stream(const Stream& stream) { return &stream == null_stream(stream.device).get(); }

hipStream_t create_stream(unsigned flags, int priority) {
  current_device().state.active = true;
  return Streams::add(std::make_shared<Stream>(current_device(), flags, priority));
}

void destroy_stream(hipStream_t handle) { abandon_capture(*Streams::remove(handle)); }

void destroy_streams_of(const Device& device) {
  Streams::remove_if([&](Stream& stream) {
    if (&stream.device == &device) abandon_capture(stream);
    return &stream.device == &device;
  });
}

OperationPtr enqueue(Stream& stream, TaskPtr task, Operations prerequisites, Queue::Start start) {
  refuse_if_capturing(stream);
  stream.device.report_fault();
  stream.device.state.active = true;
  add_implicit_prerequisites(stream, prerequisites);
  return stream.queue->push(std::move(task), std::move(prerequisites), start);
}

void submit(hipStream_t handle, TaskPtr task) {
  const StreamPtr stream = stream_at(handle);
  if (stream->capture) return capture_task(*stream, std::move(task));
  enqueue(*stream, std::move(task));
  stream->queue->limit_backlog();
}

void submit_and_wait(hipStream_t handle, TaskPtr task) {
  const StreamPtr stream = stream_at(handle);
  Queue::wait_for(enqueue(*stream, std::move(task), {}, Queue::Start::kByWaiter));
  stream->device.report_fault();
}

Operations work_of(Stream& stream) {
  refuse_if_capturing(stream);
  Operations work;
  if (stream.queue->last()) work.push_back(stream.queue->last());
  if (is_null_stream(stream)) add_implicit_prerequisites(stream, work);
  return work;
}

void synchronize(const Device& device, const Operations& work) {
  for (const OperationPtr& operation : work) Queue::wait_for(operation);
  release_pool_memory_over_threshold();
  device.report_fault();
}

bool is_done(const Device& device, const Operations& work) {
  device.report_fault();
  return std::all_of(work.begin(), work.end(), Queue::poll);
}

void synchronize_device(const Device& device) {
  refuse_if_capturing(device);
  synchronize(device,
              work_of_queues([&](const Queue& queue) { return &queue.device() == &device; }));
}

void wait_for_all_devices() {
  for (const OperationPtr& operation : work_of_queues([](const Queue&) { return true; }))
    Queue::wait_for(operation);
}

}  // namespace hip_cpu
