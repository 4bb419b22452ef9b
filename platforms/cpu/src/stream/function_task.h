// SPDX-License-Identifier: MIT
// A small piece of the runtime's own code as a stream's work. It cannot be captured.
#pragma once

#include <functional>
#include <utility>

#include "stream/task.h"

namespace hip_cpu {

class FunctionTask final : public Task {
 public:
  explicit FunctionTask(std::function<void()> function) : function_(std::move(function)) {}

  void run() const override { function_(); }

 private:
  std::function<void()> function_;
};

inline TaskPtr task_of(std::function<void()> function) {
  return std::make_shared<FunctionTask>(std::move(function));
}

}  // namespace hip_cpu
