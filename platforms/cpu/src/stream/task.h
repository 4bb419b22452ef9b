// SPDX-License-Identifier: MIT
// Work for a stream. Use under the runtime's lock.
#pragma once

#include <memory>

#include "core/api.h"

namespace hip_cpu {

// A task never changes once made, so a graph, its executables and their launches share one.
class Task {
 public:
  virtual ~Task() = default;

  // Runs without the runtime's lock, on the stream's thread or on a host thread that waits for the
  // stream. Calling fail() leaves the device with that error until it is reset.
  virtual void run() const = 0;

  // The node that a capture makes of this task; hipGraphNodeTypeCount if it cannot be captured.
  virtual hipGraphNodeType node_type() const { return hipGraphNodeTypeCount; }

  // Whether a host thread that waits for this task may run it, to save two thread switches.
  virtual bool runs_on_any_thread() const { return true; }
};

using TaskPtr = std::shared_ptr<const Task>;

// Queues the task or, if the stream is capturing, adds it to the graph. Takes the null, legacy and
// per-thread handles too, and fails on a bad one.
void submit(hipStream_t stream, TaskPtr task);

// Queues the task and returns once it has run. A capturing stream refuses.
void submit_and_wait(hipStream_t stream, TaskPtr task);

// Waits for all the work that every device has now. Call it before freeing what a task may use.
void wait_for_all_devices();

}  // namespace hip_cpu
