// SPDX-License-Identifier: MIT
// Memory that a graph allocates. Use under the runtime's lock.
#pragma once

#include <memory>
#include <vector>

#include "memory/block.h"
#include "stream/stream.h"

namespace hip_cpu {

// The address is fixed when the node is made, and each launch of the node begins a new use of it.
class GraphMemory : public std::enable_shared_from_this<GraphMemory> {
 public:
  explicit GraphMemory(const hipMemAllocNodeParams& parameters);
  ~GraphMemory();
  GraphMemory(const GraphMemory&) = delete;
  GraphMemory& operator=(const GraphMemory&) = delete;

  const hipMemAllocNodeParams& parameters() const { return parameters_; }
  bool in_use() const { return in_use_; }

  // These do the bookkeeping at once, and return the part that belongs in a stream.
  TaskPtr begin_use();
  TaskPtr end_use();

 private:
  hipMemAllocNodeParams parameters_;
  std::vector<hipMemAccessDesc> access_;
  BlockPtr block_;
  bool in_use_ = false;
};

// hipMallocAsync on a capturing stream.
void* capture_allocation(Stream& stream, const Device& device, size_t bytes);

// Frees in the order of a stream, which may be capturing, or at once if there is none.
void free_graph_memory(void* ptr, Stream* stream);

}  // namespace hip_cpu
