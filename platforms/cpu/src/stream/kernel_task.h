// SPDX-License-Identifier: MIT
// A kernel launch as a stream's work.
#pragma once

#include <utility>

#include "kernel/launch.h"
#include "stream/task.h"

namespace hip_cpu {

class KernelTask final : public Task {
 public:
  explicit KernelTask(Launch launch) : launch_(std::move(launch)) {}

  void run() const override { require_success(launch_.run()); }
  hipGraphNodeType node_type() const override { return hipGraphNodeTypeKernel; }

  const Launch& launch() const { return launch_; }

 private:
  Launch launch_;
};

}  // namespace hip_cpu
