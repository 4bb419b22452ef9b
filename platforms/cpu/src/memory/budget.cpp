// SPDX-License-Identifier: MIT
#include "memory/budget.h"

#include <atomic>

#include "core/host_memory.h"
#include "core/settings.h"
#include "memory/pool.h"
#include "memory/sizes.h"

namespace hip_cpu {
namespace {

constexpr size_t kBytesBetweenLooks = 32 << 20;
constexpr size_t kHostReserve = 256 << 20;

// Relaxed order throughout: these must not synchronise the program's threads.
std::atomic<size_t> charged_bytes[kMaxDevices];
std::atomic<size_t> touched_bytes;

}  // namespace

Charge::Charge(const Device* device, size_t bytes)
    : device_(device), bytes_(round_up(bytes, kPageBytes)) {
  if (device == nullptr) return;
  if (!fits(*device, bytes)) release_idle_pool_memory();
  require(fits(*device, bytes), hipErrorOutOfMemory);
  charged_bytes[device->ordinal].fetch_add(bytes_, std::memory_order_relaxed);
}

Charge::~Charge() {
  if (device_ != nullptr)
    charged_bytes[device_->ordinal].fetch_sub(bytes_, std::memory_order_relaxed);
}

size_t free_memory(const Device& device) {
  return device.properties.totalGlobalMem -
         charged_bytes[device.ordinal].load(std::memory_order_relaxed);
}

bool fits(const Device& device, size_t bytes) {
  return round_up(bytes, kPageBytes) <= free_memory(device);
}

void require_host_memory(size_t step, size_t remaining) {
  const size_t before = touched_bytes.fetch_add(step, std::memory_order_relaxed);
  if (before % kBytesBetweenLooks + step < kBytesBetweenLooks) return;
  require(size_sum(remaining, kHostReserve) <= available_host_memory(), hipErrorOutOfMemory);
}

}  // namespace hip_cpu
