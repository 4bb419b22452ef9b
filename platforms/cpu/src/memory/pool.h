// SPDX-License-Identifier: MIT
// Memory pools. Use under the runtime's lock.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>

#include "memory/block.h"
#include "stream/stream.h"

namespace hip_cpu {

// A quantity and the highest it has been.
struct Gauge {
  uint64_t current = 0;
  uint64_t high = 0;

  void add(size_t bytes) { high = std::max(high, current += bytes); }
  void subtract(size_t bytes) { current -= bytes; }

  // HIP lets a program reset the mark, by setting it to 0, and nothing else.
  void set_high(uint64_t value) {
    require(value == 0);
    high = current;
  }
};

// A block that the program has freed, in stream order, and that its pool still holds.
struct Spare {
  BlockPtr block;
  const Queue* freed_in;
  OperationPtr freed_by;  // Null if freed at once.

  bool idle() const { return !freed_by || freed_by->done(); }
};

}  // namespace hip_cpu

struct ihipMemPoolHandle_t {
  hip_cpu::Device& device;
  size_t max_size = 0;  // 0 means no limit of its own.
  uint64_t release_threshold = 0;
  int follow_event_dependencies = 1;
  int allow_opportunistic = 1;
  int allow_internal_dependencies = 1;
  std::map<int, hipMemAccessFlags> peer_access{};
  hip_cpu::Gauge used{};
  hip_cpu::Gauge reserved{};
  std::multimap<size_t, hip_cpu::Spare> spares{};  // By capacity.

  // Gives back idle blocks while more than `bytes_to_keep` would remain.
  void trim(size_t bytes_to_keep);
};

namespace hip_cpu {

using Pool = ihipMemPoolHandle_t;
using PoolPtr = std::shared_ptr<Pool>;

PoolPtr pool_at(hipMemPool_t handle);
PoolPtr current_pool(Device& device);

// Null unless the allocation came from a pool.
hipMemPool_t pool_of(const Allocation& allocation);

// Frees device, pooled or graph memory in the order of a stream, or at once if there is none.
void free_in_order(void* ptr, Stream* stream);

// What pools do at every synchronisation, and when memory runs short.
void release_pool_memory_over_threshold();
void release_idle_pool_memory();

void reset_pools_of(Device& device);

// Fails unless this asks for rights that a device can have.
void check_access(const hipMemAccessDesc& access);

}  // namespace hip_cpu
