// SPDX-License-Identifier: MIT
// The copies that name an array.
#include "memory/array.h"
#include "transfer/copy.h"

using namespace hip_cpu;

namespace {

// The linear forms may run on from one row into the next, which is how an array is stored.
void* within_array(hipArray_const_t handle, size_t x, size_t y, size_t bytes) {
  const hipArray& array = array_at(handle);
  const hipExtent whole = byte_extent(array);
  const size_t offset = size_sum(x, size_product(y, whole.width));
  require(size_sum(offset, bytes) <= volume(whole));
  return static_cast<char*>(array.data) + offset;
}

Copy rows_to_array(hipArray_t dst, size_t x, size_t y, const void* src, size_t pitch, size_t width,
                   size_t height, hipMemcpyKind kind) {
  return {in_array(dst, x, y), in_memory(src, pitch), {width, height, 1}, kind};
}

Copy rows_from_array(void* dst, size_t pitch, hipArray_const_t src, size_t x, size_t y,
                     size_t width, size_t height, hipMemcpyKind kind) {
  return {in_memory(dst, pitch), in_array(src, x, y), {width, height, 1}, kind};
}

}  // namespace

hipError_t hipMemcpy2DToArray(hipArray_t dst, size_t x, size_t y, const void* src, size_t srcPitch,
                              size_t width, size_t height, hipMemcpyKind kind) {
  return api([&] { copy_now(rows_to_array(dst, x, y, src, srcPitch, width, height, kind)); });
}

hipError_t hipMemcpy2DToArrayAsync(hipArray_t dst, size_t x, size_t y, const void* src,
                                   size_t srcPitch, size_t width, size_t height, hipMemcpyKind kind,
                                   hipStream_t stream) {
  return api(
      [&] { copy_async(rows_to_array(dst, x, y, src, srcPitch, width, height, kind), stream); });
}

hipError_t hipMemcpy2DFromArray(void* dst, size_t dstPitch, hipArray_const_t src, size_t x,
                                size_t y, size_t width, size_t height, hipMemcpyKind kind) {
  return api([&] { copy_now(rows_from_array(dst, dstPitch, src, x, y, width, height, kind)); });
}

hipError_t hipMemcpy2DFromArrayAsync(void* dst, size_t dstPitch, hipArray_const_t src, size_t x,
                                     size_t y, size_t width, size_t height, hipMemcpyKind kind,
                                     hipStream_t stream) {
  return api(
      [&] { copy_async(rows_from_array(dst, dstPitch, src, x, y, width, height, kind), stream); });
}

hipError_t hipMemcpy2DArrayToArray(hipArray_t dst, size_t dstX, size_t dstY, hipArray_const_t src,
                                   size_t srcX, size_t srcY, size_t width, size_t height,
                                   hipMemcpyKind kind) {
  return api([&] {
    copy_now({in_array(dst, dstX, dstY), in_array(src, srcX, srcY), {width, height, 1}, kind});
  });
}

hipError_t hipMemcpyToArray(hipArray_t dst, size_t x, size_t y, const void* src, size_t bytes,
                            hipMemcpyKind kind) {
  return api([&] {
    require_device_destination(kind);
    copy_now(linear_copy(within_array(dst, x, y, bytes), src, bytes, kind));
  });
}

hipError_t hipMemcpyFromArray(void* dst, hipArray_const_t src, size_t x, size_t y, size_t bytes,
                              hipMemcpyKind kind) {
  return api([&] {
    require_device_source(kind);
    copy_now(linear_copy(dst, within_array(src, x, y, bytes), bytes, kind));
  });
}

hipError_t hipMemcpyHtoA(hipArray_t dst, size_t dstOffset, const void* src, size_t bytes) {
  return hipMemcpyToArray(dst, dstOffset, 0, src, bytes, hipMemcpyHostToDevice);
}

hipError_t hipMemcpyDtoA(hipArray_t dst, size_t dstOffset, hipDeviceptr_t src, size_t bytes) {
  return hipMemcpyToArray(dst, dstOffset, 0, src, bytes, hipMemcpyDeviceToDevice);
}

hipError_t hipMemcpyAtoH(void* dst, hipArray_t src, size_t srcOffset, size_t bytes) {
  return hipMemcpyFromArray(dst, src, srcOffset, 0, bytes, hipMemcpyDeviceToHost);
}

hipError_t hipMemcpyAtoD(hipDeviceptr_t dst, hipArray_t src, size_t srcOffset, size_t bytes) {
  return hipMemcpyFromArray(dst, src, srcOffset, 0, bytes, hipMemcpyDeviceToDevice);
}

hipError_t hipMemcpyAtoA(hipArray_t dst, size_t dstOffset, hipArray_t src, size_t srcOffset,
                         size_t bytes) {
  return hipMemcpy2DArrayToArray(dst, dstOffset, 0, src, srcOffset, 0, bytes, 1,
                                 hipMemcpyDeviceToDevice);
}

hipError_t hipMemcpyHtoAAsync(hipArray_t dst, size_t dstOffset, const void* src, size_t bytes,
                              hipStream_t stream) {
  return hipMemcpy2DToArrayAsync(dst, dstOffset, 0, src, bytes, bytes, 1, hipMemcpyHostToDevice,
                                 stream);
}

hipError_t hipMemcpyAtoHAsync(void* dst, hipArray_t src, size_t srcOffset, size_t bytes,
                              hipStream_t stream) {
  return hipMemcpy2DFromArrayAsync(dst, bytes, src, srcOffset, 0, bytes, 1, hipMemcpyDeviceToHost,
                                   stream);
}
