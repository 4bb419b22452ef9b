// SPDX-License-Identifier: MIT
// A host function as a stream's work.
#pragma once

#include "stream/task.h"

namespace hip_cpu {

class HostTask final : public Task {
 public:
  explicit HostTask(const hipHostNodeParams& call) : call_(call) { require(call.fn != nullptr); }

  void run() const override { call_.fn(call_.userData); }
  hipGraphNodeType node_type() const override { return hipGraphNodeTypeHost; }
  bool runs_on_any_thread() const override { return false; }

  const hipHostNodeParams& parameters() const { return call_; }

 private:
  hipHostNodeParams call_;
};

}  // namespace hip_cpu
