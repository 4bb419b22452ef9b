// SPDX-License-Identifier: MIT
// The one copy engine. Every form of copy is restated as a Copy, checked and run here.
// Use under the runtime's lock.
#pragma once

#include <vector>

#include "stream/task.h"
#include "transfer/box.h"

namespace hip_cpu {

// One end of a copy: an array or pitched memory. `position.x` counts bytes.
struct Place {
  hipArray_const_t array = nullptr;
  hipPitchedPtr memory{};
  hipPos position{};
};

// `extent.width` counts bytes.
struct Copy {
  Place dst;
  Place src;
  hipExtent extent;
  hipMemcpyKind kind;
};

Place in_memory(const void* ptr, size_t pitch);
Place in_array(hipArray_const_t array, size_t x, size_t y);

Copy linear_copy(void* dst, const void* src, size_t bytes, hipMemcpyKind kind);
Copy copy_to_symbol(const void* symbol, const void* src, size_t bytes, size_t offset,
                    hipMemcpyKind kind);
Copy copy_from_symbol(void* dst, const void* symbol, size_t bytes, size_t offset,
                      hipMemcpyKind kind);

// Between a Copy and HIP's own general form, which counts an array's widths in elements.
Copy copy_from_parameters(const hipMemcpy3DParms& parameters);
hipMemcpy3DParms parameters_of(const Copy& copy);

// Fails with hipErrorInvalidMemcpyDirection if the kind puts that end on the host.
void require_device_destination(hipMemcpyKind kind);
void require_device_source(hipMemcpyKind kind);

class CopyTask final : public Task {
 public:
  // Fails with HIP's error for a bad direction, pointer, pitch or range.
  explicit CopyTask(const Copy& copy);

  void run() const override;
  hipGraphNodeType node_type() const override { return hipGraphNodeTypeMemcpy; }

  const Copy& copy() const { return copy_; }

  // Makes the task independent of pageable memory, if that is cheap, and says whether it is now.
  // Gives up the lock meanwhile.
  bool detach_from_pageable_memory();

 private:
  Copy copy_;
  Box dst_;
  Box src_;
  bool pageable_dst_ = false;
  bool pageable_src_ = false;
  std::vector<char> staged_;
};

// Returns once the data has arrived.
void copy_now(const Copy& copy, hipStream_t stream = nullptr);

// As on a GPU, this too waits if the program could otherwise lose pageable data.
void copy_async(const Copy& copy, hipStream_t stream);

}  // namespace hip_cpu
