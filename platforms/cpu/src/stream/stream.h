// SPDX-License-Identifier: MIT
// Streams: a queue, HIP's null-stream rules and capture state. Use under the runtime's lock.
#pragma once

#include <sched.h>

#include <deque>
#include <memory>
#include <vector>

#include "stream/queue.h"

namespace hip_cpu {
struct Capture;
}

struct ihipStream_t {
  ihipStream_t(hip_cpu::Device& owner, unsigned creation_flags, int level)
      : device(owner), flags(creation_flags), priority(level), queue(owner, blocking(), level) {}

  bool blocking() const { return (flags & hipStreamNonBlocking) == 0; }

  hip_cpu::Device& device;
  const unsigned flags;
  const int priority;
  hip_cpu::OwnedQueue queue;
  std::deque<hip_cpu::OwnedQueue> graph_lanes;  // For the parallel branches of graphs.

  std::shared_ptr<hip_cpu::Capture> capture;
  std::vector<hipGraphNode_t> capture_frontier;  // What the next captured node will depend on.
};

namespace hip_cpu {

using Stream = ihipStream_t;
using StreamPtr = std::shared_ptr<Stream>;

// Resolves the null, legacy and per-thread handles too. Fails on a stale or invented one.
StreamPtr stream_at(hipStream_t handle);

const StreamPtr& null_stream(Device& device);
bool is_null_stream(const Stream& stream);

hipStream_t create_stream(unsigned flags, int priority);
void destroy_stream(hipStream_t handle);
void destroy_streams_of(const Device& device);

// Queues a task, or a marker if it is null, under the null-stream rules. Never gives up the lock.
// A capturing stream refuses.
OperationPtr enqueue(Stream& stream, TaskPtr task, Operations prerequisites = {},
                     Queue::Start start = Queue::Start::kInBackground);

// What synchronising with the stream waits for.
Operations work_of(Stream& stream);

// One waits for the work; the other only says whether it is done. Both report a device's fault.
void synchronize(const Device& device, const Operations& work);
bool is_done(const Device& device, const Operations& work);

void synchronize_device(const Device& device);

// Like api(), for a body that says whether work is done. Programs poll in tight loops, so "not yet"
// throws nothing, is not remembered as an error, and offers the processor to the work.
template <class Body>
hipError_t polling_api(const Body& body) {
  bool done = false;
  const hipError_t status = api([&] { done = body(); });
  if (status != hipSuccess || done) return status;
  sched_yield();
  return hipErrorNotReady;
}

}  // namespace hip_cpu
