// SPDX-License-Identifier: MIT
#include "kernel/shared_memory.h"

#include <hip/kernel/abi.h>

#include <cstring>
#include <new>

#include "core/sanitizer.h"
#include "device/device.h"

namespace hip_cpu {
namespace {

constexpr size_t kSharedGranule = 128;
constexpr std::align_val_t kSharedAlignment{kSharedGranule};
constexpr size_t kArenaBytes = 4 << 20;

// A NaN as any floating-point type, and -1 as an integer.
constexpr int kSharedPoison = 0xff;

}  // namespace

HIP_CPU_PER_WORKER SharedArena shared_arena;

SharedMemory::~SharedMemory() {
  shared_arena = {};
  for (void* allocation : allocations_) operator delete(allocation, kSharedAlignment);
}

char* SharedMemory::reserve(size_t bytes) {
  return static_cast<char*>(allocations_.emplace_back(operator new(bytes, kSharedAlignment)));
}

void* SharedMemory::allocate(size_t bytes) {
  if (sanitizer::kAddress || sanitizer::kThread || bytes > kArenaBytes - arena_used_) {
    return std::memset(reserve(bytes), kSharedPoison, bytes);
  }
  if (arena_ == nullptr) {
    arena_ = reserve(kArenaBytes);
    shared_arena = {reinterpret_cast<size_t>(arena_), kArenaBytes};
  }
  char* variable = arena_ + arena_used_;
  arena_used_ += (bytes + kSharedGranule - 1) / kSharedGranule * kSharedGranule;
  return std::memset(variable, kSharedPoison, bytes);
}

void* SharedMemory::dynamic() {
  if (dynamic_ == nullptr) {
    dynamic_ = allocate(kSharedMemoryPerBlock);
    prepare_dynamic(dynamic_bytes_);
  }
  return dynamic_;
}

void SharedMemory::prepare_dynamic(size_t bytes) {
  dynamic_bytes_ = bytes;
  if (dynamic_ == nullptr) return;
  sanitizer::forbid_access(dynamic_, kSharedMemoryPerBlock);
  sanitizer::allow_access(dynamic_, bytes);
  std::memset(dynamic_, kSharedPoison, bytes);
}

}  // namespace hip_cpu
