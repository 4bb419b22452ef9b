// SPDX-License-Identifier: MIT
#include "kernel/shared_memory.h"

#include <cstring>
#include <new>

#include "core/sanitizer.h"
#include "device/device.h"

namespace hip_cpu {
namespace {

constexpr std::align_val_t kSharedAlignment{128};

// A NaN as any floating-point type, and -1 as an integer.
constexpr int kSharedPoison = 0xff;

}  // namespace

SharedMemory::~SharedMemory() {
  for (void* allocation : allocations_) operator delete(allocation, kSharedAlignment);
}

void* SharedMemory::allocate(size_t bytes) {
  allocations_.push_back(operator new(bytes, kSharedAlignment));
  return std::memset(allocations_.back(), kSharedPoison, bytes);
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
