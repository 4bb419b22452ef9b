// SPDX-License-Identifier: MIT
// Stream-ordered allocation. The bookkeeping happens in the call; what touches the bytes happens in
// the stream, so a loop that allocates and frees without waiting needs only one block.
#include <optional>
#include <utility>

#include "core/sanitizer.h"
#include "graph/graph_memory.h"
#include "memory/pool.h"
#include "memory/sizes.h"
#include "stream/function_task.h"

using namespace hip_cpu;

namespace {

// The owner of a pooled allocation.
struct Loan {
  PoolPtr pool;
  BlockPtr block;
};

// Takes the smallest block that is large enough, wastes at most half, and satisfies `usable`.
template <class Usable>
std::optional<Spare> take_spare(Pool& pool, size_t bytes, const Usable& usable) {
  auto entry = pool.spares.lower_bound(bytes);
  for (; entry != pool.spares.end() && entry->first / 2 <= bytes; ++entry) {
    if (usable(entry->second)) return std::move(pool.spares.extract(entry).mapped());
  }
  return std::nullopt;
}

bool has_room(const Pool& pool, size_t bytes) {
  return fits(pool.device, bytes) &&
         (pool.max_size == 0 || size_sum(pool.reserved.current, bytes) <= pool.max_size);
}

std::optional<Spare> find_reusable(Pool& pool, size_t bytes, const Stream& stream) {
  // Reuse across streams orders them, which would hide their races from ThreadSanitizer.
  auto spare = take_spare(pool, bytes, [&](const Spare& candidate) {
    return candidate.freed_in == &*stream.queue || (candidate.idle() && !sanitizer::kThread);
  });
  if (spare || has_room(pool, bytes) || pool.allow_internal_dependencies == 0) return spare;
  return take_spare(pool, bytes, [](const Spare&) { return true; });
}

// Waits for pending frees only as a last resort, so that it fails only where hipMalloc would.
BlockPtr grow_pool(Pool& pool, size_t bytes) {
  if (!has_room(pool, bytes)) release_idle_pool_memory();
  while (!has_room(pool, bytes) && bytes <= pool.device.properties.totalGlobalMem &&
         !pool.spares.empty()) {
    const Spare& largest = pool.spares.rbegin()->second;
    if (!largest.idle()) Queue::wait_for(OperationPtr(largest.freed_by));
    pool.trim(0);
  }
  require(has_room(pool, bytes), hipErrorOutOfMemory);
  auto block = std::make_shared<Block>(&pool.device, bytes);
  pool.reserved.add(bytes);
  return block;
}

void* allocate_in_order(const PoolPtr& pool, size_t bytes, Stream& stream) {
  if (bytes == 0) return nullptr;
  if (stream.capture) return capture_allocation(stream, pool->device, bytes);
  enqueue(stream, nullptr);  // Whatever the stream refuses, it refuses before the pool changes.
  BlockPtr block;
  if (const std::optional<Spare> spare = find_reusable(*pool, bytes, stream)) {
    block = spare->block;
    enqueue(stream, task_of([block, bytes] { block->begin_use(bytes); }), {spare->freed_by});
  } else {
    block = grow_pool(*pool, bytes);
  }
  pool->used.add(bytes);
  add_allocation({block->data(), bytes, MemoryKind::kPooled, pool->device.ordinal, 0,
                  std::make_shared<Loan>(Loan{pool, block})});
  return block->data();
}

}  // namespace

hipMemPool_t hip_cpu::pool_of(const Allocation& allocation) {
  if (allocation.kind != MemoryKind::kPooled) return nullptr;
  return static_cast<const Loan*>(allocation.owner.get())->pool.get();
}

void hip_cpu::free_in_order(void* ptr, Stream* stream) {
  const Allocation& allocation = allocation_at(ptr);
  if (allocation.kind == MemoryKind::kGraph) return free_graph_memory(ptr, stream);
  require(allocation.kind == MemoryKind::kPooled || allocation.kind == MemoryKind::kDevice);
  require(stream == nullptr || !stream->capture);  // A graph can free only what a graph allocated.

  Pool* pool = pool_of(allocation);
  const size_t bytes = allocation.size;
  const BlockPtr block = pool != nullptr ? static_cast<const Loan*>(allocation.owner.get())->block
                                         : std::static_pointer_cast<Block>(allocation.owner);
  Spare spare = {block, nullptr, nullptr};
  if (stream != nullptr) {
    spare.freed_in = &*stream->queue;
    spare.freed_by = enqueue(*stream, task_of([block, bytes] { block->end_use(bytes); }));
  } else {
    block->end_use(bytes);
  }
  if (pool != nullptr) {
    pool->used.subtract(bytes);
    pool->spares.emplace(block->capacity(), std::move(spare));
  }
  remove_allocation(ptr);
}

hipError_t hipMallocFromPoolAsync(void** ptr, size_t bytes, hipMemPool_t pool, hipStream_t stream) {
  return api([&] {
    deref(ptr) = nullptr;
    *ptr = allocate_in_order(pool_at(pool), bytes, *stream_at(stream));
  });
}

hipError_t hipMallocAsync(void** ptr, size_t bytes, hipStream_t stream) {
  return api([&] {
    const PoolPtr pool = current_pool(stream_at(stream)->device);
    require_success(hipMallocFromPoolAsync(ptr, bytes, pool.get(), stream));
  });
}

hipError_t hipFreeAsync(void* ptr, hipStream_t stream) {
  return api([&] {
    const StreamPtr target = stream_at(stream);
    if (ptr != nullptr) free_in_order(ptr, target.get());
    target->queue->limit_backlog();
  });
}
