// SPDX-License-Identifier: MIT
#include "memory/array.h"

#include <algorithm>

#include "core/handles.h"
#include "memory/block.h"
#include "memory/sizes.h"

using namespace hip_cpu;

namespace {

using Arrays = Handles<hipArray>;

struct ChannelFormat {
  hipArray_Format format;
  hipChannelFormatKind kind;
  int bits;
};

constexpr ChannelFormat kChannelFormats[] = {
    {HIP_AD_FORMAT_UNSIGNED_INT8, hipChannelFormatKindUnsigned, 8},
    {HIP_AD_FORMAT_UNSIGNED_INT16, hipChannelFormatKindUnsigned, 16},
    {HIP_AD_FORMAT_UNSIGNED_INT32, hipChannelFormatKindUnsigned, 32},
    {HIP_AD_FORMAT_SIGNED_INT8, hipChannelFormatKindSigned, 8},
    {HIP_AD_FORMAT_SIGNED_INT16, hipChannelFormatKindSigned, 16},
    {HIP_AD_FORMAT_SIGNED_INT32, hipChannelFormatKindSigned, 32},
    {HIP_AD_FORMAT_HALF, hipChannelFormatKindFloat, 16},
    {HIP_AD_FORMAT_FLOAT, hipChannelFormatKindFloat, 32},
};

hipExtent largest_array(const hipExtent& extent, unsigned flags) {
  const hipDeviceProp_t& p = current_device().properties;
  if ((flags & hipArrayLayered) != 0)
    return make_hipExtent(p.maxTexture2DLayered[0], p.maxTexture2DLayered[1],
                          p.maxTexture2DLayered[2]);
  if ((flags & hipArrayTextureGather) != 0)
    return make_hipExtent(p.maxTexture2DGather[0], p.maxTexture2DGather[1], 0);
  if (extent.height == 0) return make_hipExtent(p.maxTexture1D, 0, 0);
  if (extent.depth == 0) return make_hipExtent(p.maxTexture2D[0], p.maxTexture2D[1], 0);
  return make_hipExtent(p.maxTexture3D[0], p.maxTexture3D[1], p.maxTexture3D[2]);
}

void check_array_shape(const hipExtent& extent, unsigned flags) {
  require_flags(
      flags, hipArrayLayered | hipArraySurfaceLoadStore | hipArrayCubemap | hipArrayTextureGather);
  require((flags & hipArrayCubemap) == 0, hipErrorNotSupported);
  require((flags & hipArrayLayered) == 0 || extent.depth != 0);
  require((flags & hipArrayTextureGather) == 0 || (extent.height != 0 && extent.depth == 0));
  const hipExtent largest = largest_array(extent, flags);
  require(extent.width != 0 && extent.width <= largest.width && extent.height <= largest.height &&
          extent.depth <= largest.depth);
}

}  // namespace

const hipArray& hip_cpu::array_at(hipArray_const_t handle) { return *Arrays::get(handle); }

void hip_cpu::destroy_arrays_of(int device) {
  Arrays::remove_if(
      [&](const hipArray& array) { return allocation_at(array.data).device == device; });
}

unsigned hip_cpu::channel_count(const hipChannelFormatDesc& desc) {
  return (desc.x != 0) + (desc.y != 0) + (desc.z != 0) + (desc.w != 0);
}

hipArray_Format hip_cpu::format_of(const hipChannelFormatDesc& desc) {
  for (const ChannelFormat& known : kChannelFormats) {
    if (known.kind == desc.f && known.bits == desc.x) return known.format;
  }
  fail(hipErrorInvalidValue);
}

hipChannelFormatDesc hip_cpu::channel_desc_of(hipArray_Format format, unsigned channels) {
  require(channels == 1 || channels == 2 || channels == 4);
  for (const ChannelFormat& known : kChannelFormats) {
    if (known.format == format) return channel_desc(channels, known.bits, known.kind);
  }
  fail(hipErrorInvalidValue);
}

size_t hip_cpu::element_bytes(const hipChannelFormatDesc& desc) {
  const hipChannelFormatDesc uniform = channel_desc_of(format_of(desc), channel_count(desc));
  require(desc.y == uniform.y && desc.z == uniform.z && desc.w == uniform.w);
  return channel_count(desc) * desc.x / 8;
}

hipExtent hip_cpu::byte_extent(const hipArray& array) {
  return {array.width * element_bytes(array.desc), std::max(array.height, 1U),
          std::max(array.depth, 1U)};
}

hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind f) {
  return {x, y, z, w, f};
}

hipError_t hipMalloc3DArray(hipArray_t* array, const hipChannelFormatDesc* desc, hipExtent extent,
                            unsigned flags) {
  return api([&] {
    deref(array) = nullptr;
    check_array_shape(extent, flags);
    auto made = std::make_shared<hipArray>();
    made->desc = deref(desc);
    made->width = extent.width;
    made->height = extent.height;
    made->depth = extent.depth;
    made->Format = format_of(*desc);
    made->NumChannels = channel_count(*desc);
    made->flags = flags;
    made->data = allocate(MemoryKind::kArray, volume(byte_extent(*made)));
    *array = Arrays::add(std::move(made));
  });
}

hipError_t hipMallocArray(hipArray_t* array, const hipChannelFormatDesc* desc, size_t width,
                          size_t height, unsigned flags) {
  return hipMalloc3DArray(array, desc, {width, height, 0}, flags);
}

hipError_t hipArray3DCreate(hipArray_t* array, const HIP_ARRAY3D_DESCRIPTOR* descriptor) {
  return api([&] {
    const auto [width, height, depth, format, channels, flags] = deref(descriptor);
    const hipChannelFormatDesc desc = channel_desc_of(format, channels);
    require_success(hipMalloc3DArray(array, &desc, {width, height, depth}, flags));
  });
}

hipError_t hipArrayCreate(hipArray_t* array, const HIP_ARRAY_DESCRIPTOR* descriptor) {
  return api([&] {
    const auto [width, height, format, channels] = deref(descriptor);
    const HIP_ARRAY3D_DESCRIPTOR flat = {width, height, 0, format, channels, hipArrayDefault};
    require_success(hipArray3DCreate(array, &flat));
  });
}

hipError_t hipArrayDestroy(hipArray_t array) {
  return api([&] {
    deallocate(array_at(array).data);
    Arrays::remove(array);
  });
}

hipError_t hipFreeArray(hipArray_t array) {
  return array == nullptr ? hipSuccess : hipArrayDestroy(array);
}

hipError_t hipGetChannelDesc(hipChannelFormatDesc* desc, hipArray_const_t array) {
  return api([&] { deref(desc) = array_at(array).desc; });
}

hipError_t hipArrayGetInfo(hipChannelFormatDesc* desc, hipExtent* extent, unsigned* flags,
                           hipArray_t array) {
  return api([&] {
    require(Arrays::contains(array), hipErrorInvalidHandle);
    give(desc, array->desc);
    give(extent, hipExtent{array->width, array->height, array->depth});
    give(flags, array->flags);
  });
}

hipError_t hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR* descriptor, hipArray_t array) {
  return api([&] {
    require(Arrays::contains(array), hipErrorInvalidHandle);
    deref(descriptor) = {array->width, array->height, array->Format, array->NumChannels};
  });
}

hipError_t hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR* descriptor, hipArray_t array) {
  return api([&] {
    require(Arrays::contains(array), hipErrorInvalidHandle);
    deref(descriptor) = {array->width,  array->height,      array->depth,
                         array->Format, array->NumChannels, array->flags};
  });
}
