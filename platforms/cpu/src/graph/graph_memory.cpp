// SPDX-License-Identifier: MIT
#include "graph/graph_memory.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/settings.h"
#include "graph/capture.h"
#include "graph/graph.h"
#include "memory/pool.h"
#include "stream/function_task.h"

using namespace hip_cpu;

namespace {

struct GraphUsage {
  Gauge used;
  Gauge reserved;  // As HIP reports it: the most in use since the last trim.
};

using GraphMemories = std::map<const void*, GraphMemory*>;

GraphUsage& graph_usage(int device) {
  return immortal<std::array<GraphUsage, kMaxDevices>>()[device];
}

std::shared_ptr<GraphMemory> graph_memory_at(const void* ptr) {
  const auto found = immortal<GraphMemories>().find(ptr);
  require(found != immortal<GraphMemories>().end());
  return found->second->shared_from_this();
}

uint64_t graph_quantity(const GraphUsage& usage, hipGraphMemAttributeType attribute) {
  switch (attribute) {
    case hipGraphMemAttrUsedMemCurrent:
      return usage.used.current;
    case hipGraphMemAttrUsedMemHigh:
      return usage.used.high;
    case hipGraphMemAttrReservedMemCurrent:
      return usage.reserved.current;
    case hipGraphMemAttrReservedMemHigh:
      return usage.reserved.high;
  }
  fail(hipErrorInvalidValue);
}

}  // namespace

GraphMemory::GraphMemory(const hipMemAllocNodeParams& parameters) : parameters_(parameters) {
  const Device& device = device_at(parameters.poolProps.location);
  require(parameters.bytesize != 0 && parameters.poolProps.allocType == hipMemAllocationTypePinned);
  require(parameters.accessDescCount <= devices().size());
  require(parameters.accessDescs != nullptr || parameters.accessDescCount == 0);
  access_.assign(parameters.accessDescs, parameters.accessDescs + parameters.accessDescCount);
  for (const hipMemAccessDesc& access : access_) check_access(access);

  block_ = std::make_shared<Block>(&device, parameters.bytesize);
  parameters_.accessDescs = access_.data();
  parameters_.dptr = block_->data();
  add_allocation({block_->data(), parameters.bytesize, MemoryKind::kGraph, device.ordinal});
  immortal<GraphMemories>()[block_->data()] = this;
}

GraphMemory::~GraphMemory() {
  if (std::exchange(in_use_, false))
    graph_usage(parameters_.poolProps.location.id).used.subtract(parameters_.bytesize);

  immortal<GraphMemories>().erase(block_->data());
  remove_allocation(block_->data());
}

TaskPtr GraphMemory::begin_use() {
  // While in use, the memory outlives its graph.
  allocation_at(block_->data()).owner = shared_from_this();
  GraphUsage& usage = graph_usage(parameters_.poolProps.location.id);
  if (!std::exchange(in_use_, true)) usage.used.add(parameters_.bytesize);
  usage.reserved.add(usage.used.current - std::min(usage.used.current, usage.reserved.current));
  return task_of([block = block_] { block->begin_use(block->capacity()); });
}

TaskPtr GraphMemory::end_use() {
  require(std::exchange(in_use_, false));
  graph_usage(parameters_.poolProps.location.id).used.subtract(parameters_.bytesize);
  allocation_at(block_->data()).owner.reset();
  return task_of([block = block_] { block->end_use(block->capacity()); });
}

void* hip_cpu::capture_allocation(Stream& stream, const Device& device, size_t bytes) {
  hipMemAllocNodeParams parameters{};
  parameters.poolProps.allocType = hipMemAllocationTypePinned;
  parameters.poolProps.location = {hipMemLocationTypeDevice, device.ordinal};
  parameters.bytesize = bytes;
  const auto memory = std::make_shared<GraphMemory>(parameters);
  capture_node(stream, content_of(hipGraphNodeTypeMemAlloc, memory));
  return memory->parameters().dptr;
}

void hip_cpu::free_graph_memory(void* ptr, Stream* stream) {
  const std::shared_ptr<GraphMemory> memory = graph_memory_at(ptr);
  if (stream == nullptr) {
    memory->end_use()->run();
  } else if (stream->capture) {
    capture_node(*stream, content_of(hipGraphNodeTypeMemFree, memory));
  } else {
    enqueue(*stream, memory->end_use());
  }
}

hipError_t hipGraphAddMemAllocNode(hipGraphNode_t* node, hipGraph_t graph,
                                   const hipGraphNode_t* dependencies, size_t count,
                                   hipMemAllocNodeParams* params) {
  return api([&] {
    const auto memory = std::make_shared<GraphMemory>(deref(params));
    add_node(node, graph, dependencies, count, content_of(hipGraphNodeTypeMemAlloc, memory));
    params->dptr = memory->parameters().dptr;
  });
}

hipError_t hipGraphAddMemFreeNode(hipGraphNode_t* node, hipGraph_t graph,
                                  const hipGraphNode_t* dependencies, size_t count, void* ptr) {
  return api([&] {
    const std::shared_ptr<GraphMemory> memory = graph_memory_at(ptr);
    for (const Node* other : graph_at(graph).nodes) {
      require(other->content.type != hipGraphNodeTypeMemFree || other->content.memory != memory);
    }
    add_node(node, graph, dependencies, count, content_of(hipGraphNodeTypeMemFree, memory));
  });
}

hipError_t hipGraphMemAllocNodeGetParams(hipGraphNode_t node, hipMemAllocNodeParams* params) {
  return api([&] {
    deref(params) = node_at(node, hipGraphNodeTypeMemAlloc).content.memory->parameters();
  });
}

hipError_t hipGraphMemFreeNodeGetParams(hipGraphNode_t node, void* ptr) {
  return api([&] {
    deref(static_cast<void**>(ptr)) =
        node_at(node, hipGraphNodeTypeMemFree).content.memory->parameters().dptr;
  });
}

hipError_t hipDeviceGetGraphMemAttribute(int device, hipGraphMemAttributeType attribute,
                                         void* value) {
  return api([&] {
    deref(static_cast<uint64_t*>(value)) =
        graph_quantity(graph_usage(device_at(device).ordinal), attribute);
  });
}

hipError_t hipDeviceSetGraphMemAttribute(int device, hipGraphMemAttributeType attribute,
                                         void* value) {
  return api([&] {
    GraphUsage& usage = graph_usage(device_at(device).ordinal);
    require(attribute == hipGraphMemAttrUsedMemHigh || attribute == hipGraphMemAttrReservedMemHigh);
    Gauge& gauge = attribute == hipGraphMemAttrUsedMemHigh ? usage.used : usage.reserved;
    gauge.set_high(deref(static_cast<uint64_t*>(value)));
  });
}

hipError_t hipDeviceGraphMemTrim(int device) {
  return api([&] {
    GraphUsage& usage = graph_usage(device_at(device).ordinal);
    usage.reserved.current = usage.used.current;
  });
}
