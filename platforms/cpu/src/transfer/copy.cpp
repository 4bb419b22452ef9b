// SPDX-License-Identifier: MIT
#include "transfer/copy.h"

#include <cstring>
#include <utility>

#include "memory/allocation.h"
#include "memory/array.h"
#include "memory/pieces.h"
#include "stream/stream.h"

namespace hip_cpu {
namespace {

// ROCm returns from pageable uploads up to this size without waiting for the stream.
constexpr size_t kLargestStagedUpload = 1 << 20;

bool writes_device(hipMemcpyKind kind) {
  return kind != hipMemcpyHostToHost && kind != hipMemcpyDeviceToHost;
}

bool reads_device(hipMemcpyKind kind) {
  return kind != hipMemcpyHostToHost && kind != hipMemcpyHostToDevice;
}

// The whole of the array or memory in which a place lies.
Box whole_of(const Place& place, const hipExtent& extent) {
  const hipPos& at = place.position;
  const hipExtent reach = {size_sum(at.x, extent.width), size_sum(at.y, extent.height),
                           size_sum(at.z, extent.depth)};
  if (place.array != nullptr) {
    const hipExtent whole = byte_extent(array_at(place.array));
    require(reach.width <= whole.width && reach.height <= whole.height &&
            reach.depth <= whole.depth);
    return {static_cast<char*>(place.array->data), whole.width, whole.width * whole.height};
  }
  const hipPitchedPtr& memory = place.memory;
  require(memory.ptr != nullptr);
  require(extent.width <= memory.pitch, hipErrorInvalidPitchValue);
  require(reach.height == 1 ||
          (reach.width <= memory.pitch && memory.pitch <= current_device().properties.memPitch));
  require(reach.depth == 1 || reach.height <= memory.ysize);
  return {static_cast<char*>(memory.ptr), memory.pitch, size_product(memory.pitch, memory.ysize)};
}

struct Located {
  Box box;
  bool pageable;
};

// The host end of a copy may be any memory: like HIP, the engine goes by the pointers. The device
// end must be memory that HIP knows.
Located locate(const Place& place, const hipExtent& extent, bool on_device) {
  Box box = whole_of(place, extent);
  const size_t offset = box.offset_of(place.position);
  const size_t reach = size_sum(offset, box.span(extent));
  const bool pageable = !on_device && find_allocation(box.origin) == nullptr;
  require(reach <= PTRDIFF_MAX);
  if (!pageable) require_device_range(box.origin, reach);
  box.origin += offset;
  return {box, pageable};
}

// A blocking copy of another device's memory follows that device's null stream as well.
void wait_for_other_owner(const Place& place) {
  const Allocation* allocation = find_allocation(place.memory.ptr);
  if (allocation == nullptr || allocation->is_host() ||
      allocation->device == current_device().ordinal)
    return;
  Device& owner = device_at(allocation->device);
  synchronize(owner, work_of(*null_stream(owner)));
}

void move_bytes(char* dst, const char* src, size_t bytes) {
  if (dst < src + bytes && src < dst + bytes) {
    std::memmove(dst, src, bytes);
  } else {
    in_pieces(bytes, [=](size_t at, size_t length) { std::memcpy(dst + at, src + at, length); });
  }
}

void move_box(const Box& dst, const Box& src, const hipExtent& extent) {
  for_each_row(
      extent, dst.is_contiguous(extent) && src.is_contiguous(extent),
      [&](size_t y, size_t z, size_t bytes) { move_bytes(dst.row(y, z), src.row(y, z), bytes); });
}

}  // namespace

Place in_memory(const void* ptr, size_t pitch) {
  return {nullptr, {const_cast<void*>(ptr), pitch, pitch, 1}};
}

Place in_array(hipArray_const_t array, size_t x, size_t y) {
  return {&array_at(array), {}, {x, y, 0}};
}

Copy linear_copy(void* dst, const void* src, size_t bytes, hipMemcpyKind kind) {
  return {in_memory(dst, bytes), in_memory(src, bytes), {bytes, 1, 1}, kind};
}

void require_device_destination(hipMemcpyKind kind) {
  require(writes_device(kind), hipErrorInvalidMemcpyDirection);
}

void require_device_source(hipMemcpyKind kind) {
  require(reads_device(kind), hipErrorInvalidMemcpyDirection);
}

CopyTask::CopyTask(const Copy& copy) : copy_(copy) {
  const hipMemcpyKind kind = copy.kind;
  require(static_cast<unsigned>(kind) <= hipMemcpyDefault || kind == hipMemcpyDeviceToDeviceNoCU,
          hipErrorInvalidMemcpyDirection);
  if (volume(copy.extent) == 0) return;
  if (copy.dst.array != nullptr) require_device_destination(kind);
  if (copy.src.array != nullptr) require_device_source(kind);
  const Located dst =
      locate(copy.dst, copy.extent, kind != hipMemcpyDefault && writes_device(kind));
  const Located src = locate(copy.src, copy.extent, kind != hipMemcpyDefault && reads_device(kind));
  if (!dst.pageable) require_writable(dst.box.origin);
  dst_ = dst.box;
  src_ = src.box;
  pageable_dst_ = dst.pageable;
  pageable_src_ = src.pageable;
}

void CopyTask::run() const { move_box(dst_, src_, copy_.extent); }

bool CopyTask::detach_from_pageable_memory() {
  const hipExtent& extent = copy_.extent;
  if (pageable_dst_ || (pageable_src_ && volume(extent) > kLargestStagedUpload)) return false;
  if (pageable_src_) {
    staged_.resize(volume(extent));
    const Box staging = {staged_.data(), extent.width, extent.width * extent.height};
    const Box source = std::exchange(src_, staging);
    const Unlocked unlocked;
    move_box(staging, source, extent);
  }
  return true;
}

void copy_now(const Copy& copy, hipStream_t stream) {
  if (stream == nullptr) {
    wait_for_other_owner(copy.dst);
    wait_for_other_owner(copy.src);
  }
  submit_and_wait(stream, std::make_shared<CopyTask>(copy));
}

void copy_async(const Copy& copy, hipStream_t stream) {
  auto task = std::make_shared<CopyTask>(copy);
  if (stream_at(stream)->capture || task->detach_from_pageable_memory()) {
    submit(stream, std::move(task));
  } else {
    submit_and_wait(stream, std::move(task));
  }
}

}  // namespace hip_cpu
