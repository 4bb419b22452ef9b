// SPDX-License-Identifier: MIT
// The bytes behind an allocation: accounted, poisoned and guarded.
#pragma once

#include <cstdlib>
#include <memory>

#include "memory/allocation.h"
#include "memory/budget.h"

namespace hip_cpu {

// Every byte of fresh memory.
// It is far from zero in any type, and not a NaN, which `error > tolerance` would let pass.
constexpr int kPoison = 0xEE;

class Block {
 public:
  // Call under the runtime's lock, which it gives up meanwhile. A null device means host memory.
  Block(const Device* device, size_t bytes);

  char* data() const { return data_; }
  size_t capacity() const { return capacity_; }

  // Begin and end one use of the first `bytes`. The constructor begins the first.
  void begin_use(size_t bytes) const;
  void end_use(size_t bytes) const;

 private:
  struct Free {
    void operator()(void* storage) const { std::free(storage); }
  };

  void set_guards(size_t bytes) const;

  Charge charge_;
  size_t capacity_;
  std::unique_ptr<void, Free> storage_;
  char* data_ = nullptr;
};

using BlockPtr = std::shared_ptr<Block>;

// Makes a block on the current device and records it as an allocation; null for 0 bytes.
void* allocate(MemoryKind kind, size_t bytes, unsigned flags = 0);

// Undoes allocate(), once no queued work can be using the memory.
void deallocate(const void* base);

}  // namespace hip_cpu
