// SPDX-License-Identifier: MIT
// The shared memory of the block that one worker is running.
#pragma once

#include <cstddef>
#include <vector>

namespace hip_cpu {

// Each variable is an allocation of its own, so AddressSanitizer sees an access beyond it.
class SharedMemory {
 public:
  SharedMemory() = default;
  SharedMemory(const SharedMemory&) = delete;
  SharedMemory& operator=(const SharedMemory&) = delete;
  ~SharedMemory();

  // The bytes start out poisoned.
  void* allocate(size_t bytes);

  // The same address for every launch, since kernels keep it.
  void* dynamic();
  void prepare_dynamic(size_t bytes);

 private:
  std::vector<void*> allocations_;
  void* dynamic_ = nullptr;
  size_t dynamic_bytes_ = 0;
};

}  // namespace hip_cpu
