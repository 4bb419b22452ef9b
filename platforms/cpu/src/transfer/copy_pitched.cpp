// SPDX-License-Identifier: MIT
// Two- and three-dimensional copies, in the runtime's and the driver's spelling.
#include "memory/array.h"
#include "transfer/copy.h"

using namespace hip_cpu;

namespace {

size_t unit_of(hipArray_const_t array) {
  return array == nullptr ? 1 : element_bytes(array_at(array).desc);
}

// An extent counts elements if either end is an array.
size_t extent_unit(hipArray_const_t dst, hipArray_const_t src) {
  require(dst == nullptr || src == nullptr || unit_of(dst) == unit_of(src));
  return unit_of(dst != nullptr ? dst : src);
}

Copy pitched_copy(void* dst, size_t dst_pitch, const void* src, size_t src_pitch, size_t width,
                  size_t height, hipMemcpyKind kind) {
  return {in_memory(dst, dst_pitch), in_memory(src, src_pitch), {width, height, 1}, kind};
}

// One end of a HIP_MEMCPY3D.
struct DriverPlace {
  hipMemoryType type;
  const void* host;
  void* device;
  hipArray_t array;
  size_t pitch;
  size_t height;
  hipPos position;

  Place resolve(const hipExtent& extent) const {
    if (type == hipMemoryTypeArray) return {&array_at(array), {}, position};
    require(type == hipMemoryTypeHost || type == hipMemoryTypeDevice ||
            type == hipMemoryTypeUnified);
    // A pitch or height of 0 means tightly packed.
    const size_t row = pitch != 0 ? pitch : size_sum(position.x, extent.width);
    const size_t rows = height != 0 ? height : size_sum(position.y, extent.height);
    require(extent.width <= row);
    return {nullptr,
            {type == hipMemoryTypeHost ? const_cast<void*>(host) : device, row, row, rows},
            position};
  }
};

hipMemcpyKind direction_between(hipMemoryType dst, hipMemoryType src) {
  if (dst == hipMemoryTypeUnified || src == hipMemoryTypeUnified) return hipMemcpyDefault;
  if (src == hipMemoryTypeHost)
    return dst == hipMemoryTypeHost ? hipMemcpyHostToHost : hipMemcpyHostToDevice;
  return dst == hipMemoryTypeHost ? hipMemcpyDeviceToHost : hipMemcpyDeviceToDevice;
}

Copy driver_copy(const DriverPlace& dst, const DriverPlace& src, const hipExtent& extent) {
  return {dst.resolve(extent), src.resolve(extent), extent, direction_between(dst.type, src.type)};
}

Copy driver_copy(const HIP_MEMCPY3D& p) {
  return driver_copy({p.dstMemoryType,
                      p.dstHost,
                      p.dstDevice,
                      p.dstArray,
                      p.dstPitch,
                      p.dstHeight,
                      {p.dstXInBytes, p.dstY, p.dstZ}},
                     {p.srcMemoryType,
                      p.srcHost,
                      p.srcDevice,
                      p.srcArray,
                      p.srcPitch,
                      p.srcHeight,
                      {p.srcXInBytes, p.srcY, p.srcZ}},
                     {p.WidthInBytes, p.Height, p.Depth});
}

Copy driver_copy(const hip_Memcpy2D& p) {
  return driver_copy({p.dstMemoryType,
                      p.dstHost,
                      p.dstDevice,
                      p.dstArray,
                      p.dstPitch,
                      0,
                      {p.dstXInBytes, p.dstY, 0}},
                     {p.srcMemoryType,
                      p.srcHost,
                      p.srcDevice,
                      p.srcArray,
                      p.srcPitch,
                      0,
                      {p.srcXInBytes, p.srcY, 0}},
                     {p.WidthInBytes, p.Height, 1});
}

}  // namespace

Copy hip_cpu::copy_from_parameters(const hipMemcpy3DParms& p) {
  require((p.dstArray == nullptr) != (p.dstPtr.ptr == nullptr));
  require((p.srcArray == nullptr) != (p.srcPtr.ptr == nullptr));
  Copy copy = {
      {p.dstArray, p.dstPtr, p.dstPos}, {p.srcArray, p.srcPtr, p.srcPos}, p.extent, p.kind};
  copy.dst.position.x = size_product(p.dstPos.x, unit_of(p.dstArray));
  copy.src.position.x = size_product(p.srcPos.x, unit_of(p.srcArray));
  copy.extent.width = size_product(p.extent.width, extent_unit(p.dstArray, p.srcArray));
  return copy;
}

hipMemcpy3DParms hip_cpu::parameters_of(const Copy& copy) {
  const auto& [dst, src, extent, kind] = copy;
  hipMemcpy3DParms p = {const_cast<hipArray_t>(src.array),
                        src.position,
                        src.memory,
                        const_cast<hipArray_t>(dst.array),
                        dst.position,
                        dst.memory,
                        extent,
                        kind};
  p.dstPos.x /= unit_of(dst.array);
  p.srcPos.x /= unit_of(src.array);
  p.extent.width /= extent_unit(dst.array, src.array);
  return p;
}

hipError_t hipMemcpy2D(void* dst, size_t dstPitch, const void* src, size_t srcPitch, size_t width,
                       size_t height, hipMemcpyKind kind) {
  return api([&] { copy_now(pitched_copy(dst, dstPitch, src, srcPitch, width, height, kind)); });
}

hipError_t hipMemcpy2DAsync(void* dst, size_t dstPitch, const void* src, size_t srcPitch,
                            size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  return api(
      [&] { copy_async(pitched_copy(dst, dstPitch, src, srcPitch, width, height, kind), stream); });
}

hipError_t hipMemcpyParam2D(const hip_Memcpy2D* copy) {
  return api([&] { copy_now(driver_copy(deref(copy))); });
}

hipError_t hipMemcpyParam2DAsync(const hip_Memcpy2D* copy, hipStream_t stream) {
  return api([&] { copy_async(driver_copy(deref(copy)), stream); });
}

hipError_t hipDrvMemcpy2DUnaligned(const hip_Memcpy2D* copy) { return hipMemcpyParam2D(copy); }

hipError_t hipMemcpy3D(const hipMemcpy3DParms* copy) {
  return api([&] { copy_now(copy_from_parameters(deref(copy))); });
}

hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms* copy, hipStream_t stream) {
  return api([&] { copy_async(copy_from_parameters(deref(copy)), stream); });
}

hipError_t hipDrvMemcpy3D(const HIP_MEMCPY3D* copy) {
  return api([&] { copy_now(driver_copy(deref(copy))); });
}

hipError_t hipDrvMemcpy3DAsync(const HIP_MEMCPY3D* copy, hipStream_t stream) {
  return api([&] { copy_async(driver_copy(deref(copy)), stream); });
}
