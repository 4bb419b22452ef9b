// SPDX-License-Identifier: MIT
// The one fill engine. Use under the runtime's lock.
#pragma once

#include "stream/task.h"
#include "transfer/box.h"

namespace hip_cpu {

class FillTask final : public Task {
 public:
  // Fills `depth` slices, `rows_per_slice` rows apart. Fails on a bad pointer, pitch or range.
  explicit FillTask(const hipMemsetParams& slice, size_t depth = 1, size_t rows_per_slice = 0);

  void run() const override;
  hipGraphNodeType node_type() const override { return hipGraphNodeTypeMemset; }

  const hipMemsetParams& parameters() const { return slice_; }

 private:
  hipMemsetParams slice_;
  Box box_;
  hipExtent extent_;
};

}  // namespace hip_cpu
