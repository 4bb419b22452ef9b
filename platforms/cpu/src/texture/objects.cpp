// SPDX-License-Identifier: MIT
// Making, describing and destroying texture objects.
#include <cstdint>

#include "core/handles.h"
#include "device/device.h"
#include "memory/allocation.h"
#include "memory/array.h"
#include "stream/task.h"
#include "texture/texture.h"

namespace hip_cpu {
namespace {

using Textures = Handles<__hip_texture>;

TexelLayout pitched_layout(const void* memory, const hipChannelFormatDesc& desc, size_t width,
                           size_t height, size_t pitch) {
  const size_t element = element_bytes(desc);
  require(reinterpret_cast<uintptr_t>(memory) % current_device().properties.textureAlignment == 0);
  require(width != 0 && height != 0 && width * element <= pitch);
  size_t before_last_row = 0;
  require(!__builtin_mul_overflow(height - 1, pitch, &before_last_row));
  const size_t available = require_device_range(memory, width * element).bytes_from(memory);
  require(before_last_row <= available - width * element);
  return {static_cast<const char*>(memory), desc, {width, height, 1}, {element, pitch, 0}};
}

TexelLayout array_layout(const hipArray& array) {
  require((array.flags & hipArrayCubemap) == 0, hipErrorNotSupported);
  const hipExtent extent = byte_extent(array);
  const size_t slice = extent.width * extent.height;
  TexelLayout layout{static_cast<const char*>(array.data),
                     array.desc,
                     {array.width, extent.height, extent.depth},
                     {element_bytes(array.desc), extent.width, slice}};
  if ((array.flags & hipArrayLayered) != 0) {
    layout.layers = std::exchange(layout.sizes[2], 1);
    layout.layer_stride = slice;
  }
  return layout;
}

TexelLayout resource_layout(const hipResourceDesc& resource) {
  const hipDeviceProp_t& limits = current_device().properties;
  switch (resource.resType) {
    case hipResourceTypeArray:
      return array_layout(array_at(resource.res.array.array));
    case hipResourceTypeLinear: {
      const auto& linear = resource.res.linear;
      const size_t width = linear.sizeInBytes / element_bytes(linear.desc);
      require(width <= static_cast<size_t>(limits.maxTexture1DLinear));
      return pitched_layout(linear.devPtr, linear.desc, width, 1, linear.sizeInBytes);
    }
    case hipResourceTypePitch2D: {
      const auto& plane = resource.res.pitch2D;
      require(plane.width <= static_cast<size_t>(limits.maxTexture2DLinear[0]) &&
              plane.height <= static_cast<size_t>(limits.maxTexture2DLinear[1]) &&
              plane.pitchInBytes % limits.texturePitchAlignment == 0);
      return pitched_layout(plane.devPtr, plane.desc, plane.width, plane.height,
                            plane.pitchInBytes);
    }
    case hipResourceTypeMipmappedArray:
      fail(hipErrorNotSupported);
  }
  fail(hipErrorInvalidValue);
}

// The view formats go through these, each with 1, 2 and 4 channels.
hipChannelFormatDesc view_desc(hipResourceViewFormat format) {
  constexpr hipArray_Format kFormats[] = {HIP_AD_FORMAT_UNSIGNED_INT8,  HIP_AD_FORMAT_SIGNED_INT8,
                                          HIP_AD_FORMAT_UNSIGNED_INT16, HIP_AD_FORMAT_SIGNED_INT16,
                                          HIP_AD_FORMAT_UNSIGNED_INT32, HIP_AD_FORMAT_SIGNED_INT32,
                                          HIP_AD_FORMAT_HALF,           HIP_AD_FORMAT_FLOAT};
  const unsigned number = format;
  require(number <= hipResViewFormatUnsignedBlockCompressed7);
  require(number <= hipResViewFormatFloat4, hipErrorNotSupported);
  return channel_desc_of(kFormats[(number - 1) / 3], 1U << (number - 1) % 3);
}

void apply_view(const hipResourceViewDesc& view, const hipResourceDesc& resource,
                TexelLayout& layout) {
  require(resource.resType == hipResourceTypeArray);
  if (view.format != hipResViewFormatNone) {
    layout.desc = view_desc(view.format);
    require(element_bytes(layout.desc) == layout.strides[0]);
  }
  const hipArray& array = array_at(resource.res.array.array);
  require(view.width == array.width && view.height == array.height && view.depth == array.depth);
  require(view.firstMipmapLevel == 0 && view.lastMipmapLevel == 0);
  require(view.firstLayer <= view.lastLayer && view.lastLayer < layout.layers);
  layout.base += view.firstLayer * layout.layer_stride;
  layout.layers = view.lastLayer - view.firstLayer + 1;
}

void require_valid(const hipTextureDesc& sampling) {
  for (const unsigned mode : sampling.addressMode) require(mode <= hipAddressModeBorder);
  require(static_cast<unsigned>(sampling.filterMode) <= hipFilterModeLinear);
  require(static_cast<unsigned>(sampling.readMode) <= hipReadModeNormalizedFloat);
}

}  // namespace
}  // namespace hip_cpu

using namespace hip_cpu;

hipError_t hipCreateTextureObject(hipTextureObject_t* texture, const hipResourceDesc* resource,
                                  const hipTextureDesc* sampling, const hipResourceViewDesc* view) {
  return api([&] {
    hipTextureObject_t& result = deref(texture);
    require_valid(deref(sampling));
    TexelLayout layout = resource_layout(deref(resource));
    if (view != nullptr) apply_view(*view, *resource, layout);
    const TexelFormat format(layout.desc, *sampling);
    // Only floats can be blended. Linear memory ignores the filter mode.
    require(sampling->filterMode == hipFilterModePoint || format.gives_floats ||
            resource->resType == hipResourceTypeLinear);
    result = Textures::add(std::make_shared<__hip_texture>(__hip_texture{
        *resource, *sampling, view != nullptr ? *view : hipResourceViewDesc{}, layout, format}));
  });
}

hipError_t hipDestroyTextureObject(hipTextureObject_t texture) {
  return api([&] {
    if (texture == nullptr) return;
    const Textures::Pointer doomed = Textures::remove(texture);
    wait_for_all_devices();
  });
}

hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc* resource, hipTextureObject_t texture) {
  return api([&] { deref(resource) = Textures::get(texture)->resource; });
}

hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc* sampling, hipTextureObject_t texture) {
  return api([&] { deref(sampling) = Textures::get(texture)->sampling; });
}

hipError_t hipGetTextureObjectResourceViewDesc(hipResourceViewDesc* view,
                                               hipTextureObject_t texture) {
  return api([&] { deref(view) = Textures::get(texture)->view; });
}
