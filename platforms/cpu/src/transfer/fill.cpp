// SPDX-License-Identifier: MIT
#include "transfer/fill.h"

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "memory/allocation.h"
#include "memory/pieces.h"

using namespace hip_cpu;

namespace {

// memcpy from a pattern that stays in the first-level cache runs as fast as memset.
template <class Element>
void fill_elements(char* dst, size_t bytes, Element value) {
  Element pattern[4096 / sizeof(Element)];
  std::fill_n(pattern, std::min(bytes, sizeof pattern) / sizeof(Element), value);
  for (size_t done = 0; done < bytes; done += sizeof pattern) {
    std::memcpy(dst + done, pattern, std::min(bytes - done, sizeof pattern));
  }
}

void fill_bytes(char* dst, size_t bytes, const hipMemsetParams& fill) {
  switch (fill.elementSize) {
    case 2:
      return fill_elements<uint16_t>(dst, bytes, fill.value);
    case 4:
      return fill_elements<uint32_t>(dst, bytes, fill.value);
    default:
      std::memset(dst, static_cast<int>(fill.value), bytes);
  }
}

TaskPtr linear_fill(void* dst, unsigned value, unsigned element_size, size_t count) {
  return std::make_shared<FillTask>(hipMemsetParams{dst, element_size, 1, 0, value, count});
}

TaskPtr pitched_fill(const hipPitchedPtr& dst, int value, const hipExtent& extent) {
  require(volume(extent) == 0 || extent.width <= dst.pitch);
  const hipMemsetParams slice = {
      dst.ptr, 1, extent.height, dst.pitch, static_cast<unsigned char>(value), extent.width};
  return std::make_shared<FillTask>(slice, extent.depth, dst.ysize);
}

}  // namespace

FillTask::FillTask(const hipMemsetParams& slice, size_t depth, size_t rows_per_slice)
    : slice_(slice),
      box_{static_cast<char*>(slice.dst), slice.pitch, size_product(slice.pitch, rows_per_slice)},
      extent_{size_product(slice.width, slice.elementSize), slice.height, depth} {
  require(slice.elementSize == 1 || slice.elementSize == 2 || slice.elementSize == 4);
  if (volume(extent_) == 0) return;
  require(reinterpret_cast<uintptr_t>(slice.dst) % slice.elementSize == 0);
  require(slice.height == 1 || extent_.width <= slice.pitch);
  require(depth == 1 || slice.height <= rows_per_slice);
  require_device_range(slice.dst, box_.span(extent_));
  require_writable(slice.dst);
}

void FillTask::run() const {
  for_each_row(extent_, box_.is_contiguous(extent_), [&](size_t y, size_t z, size_t bytes) {
    in_pieces(bytes,
              [&](size_t at, size_t length) { fill_bytes(box_.row(y, z) + at, length, slice_); });
  });
}

hipError_t hipMemset(void* dst, int value, size_t bytes) { return hipMemsetD8(dst, value, bytes); }

hipError_t hipMemsetAsync(void* dst, int value, size_t bytes, hipStream_t stream) {
  return hipMemsetD8Async(dst, value, bytes, stream);
}

hipError_t hipMemsetD8(hipDeviceptr_t dst, unsigned char value, size_t count) {
  return api([&] { submit_and_wait(nullptr, linear_fill(dst, value, 1, count)); });
}

hipError_t hipMemsetD8Async(hipDeviceptr_t dst, unsigned char value, size_t count,
                            hipStream_t stream) {
  return api([&] { submit(stream, linear_fill(dst, value, 1, count)); });
}

hipError_t hipMemsetD16(hipDeviceptr_t dst, unsigned short value, size_t count) {
  return api([&] { submit_and_wait(nullptr, linear_fill(dst, value, 2, count)); });
}

hipError_t hipMemsetD16Async(hipDeviceptr_t dst, unsigned short value, size_t count,
                             hipStream_t stream) {
  return api([&] { submit(stream, linear_fill(dst, value, 2, count)); });
}

hipError_t hipMemsetD32(hipDeviceptr_t dst, int value, size_t count) {
  return api([&] { submit_and_wait(nullptr, linear_fill(dst, value, 4, count)); });
}

hipError_t hipMemsetD32Async(hipDeviceptr_t dst, int value, size_t count, hipStream_t stream) {
  return api([&] { submit(stream, linear_fill(dst, value, 4, count)); });
}

hipError_t hipMemset2D(void* dst, size_t pitch, int value, size_t width, size_t height) {
  return hipMemset3D({dst, pitch, width, height}, value, {width, height, 1});
}

hipError_t hipMemset2DAsync(void* dst, size_t pitch, int value, size_t width, size_t height,
                            hipStream_t stream) {
  return hipMemset3DAsync({dst, pitch, width, height}, value, {width, height, 1}, stream);
}

hipError_t hipMemset3D(hipPitchedPtr dst, int value, hipExtent extent) {
  return api([&] { submit_and_wait(nullptr, pitched_fill(dst, value, extent)); });
}

hipError_t hipMemset3DAsync(hipPitchedPtr dst, int value, hipExtent extent, hipStream_t stream) {
  return api([&] { submit(stream, pitched_fill(dst, value, extent)); });
}
