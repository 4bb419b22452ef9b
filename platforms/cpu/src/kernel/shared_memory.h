// SPDX-License-Identifier: MIT
// The shared memory of the block that one worker is running.
#pragma once

#include <cstddef>
#include <vector>

namespace hip_cpu {

// Variables lie in one arena while it has room, which makes atomics on them cheap. Under a sanitizer
// each is an allocation of its own, so that an access beyond it shows and atomics stay atomic.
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
  char* reserve(size_t bytes);

  std::vector<void*> allocations_;
  char* arena_ = nullptr;
  size_t arena_used_ = 0;
  void* dynamic_ = nullptr;
  size_t dynamic_bytes_ = 0;
};

}  // namespace hip_cpu
