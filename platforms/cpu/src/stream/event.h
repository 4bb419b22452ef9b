// SPDX-License-Identifier: MIT
// Events. Use under the runtime's lock.
#pragma once

#include <memory>
#include <vector>

#include "stream/stream.h"

struct ihipEvent_t {
  hip_cpu::Device& device;
  const unsigned flags;

  // The latest record is a marker in a queue or a place in a capture, never both.
  hip_cpu::OperationPtr marker{};
  std::shared_ptr<hip_cpu::Capture> capture{};
  std::vector<hipGraphNode_t> capture_frontier{};

  void record(hip_cpu::OperationPtr operation) {
    marker = std::move(operation);
    capture.reset();
  }
};

namespace hip_cpu {

using Event = ihipEvent_t;
using EventPtr = std::shared_ptr<Event>;

EventPtr event_at(hipEvent_t handle, hipError_t otherwise = hipErrorInvalidHandle);
void destroy_events_of(const Device& device);

}  // namespace hip_cpu
