// SPDX-License-Identifier: MIT
// The driver-style texture functions: the same objects, described by other structs.
#include <algorithm>

#include "core/api.h"
#include "memory/array.h"

namespace hip_cpu {
namespace {

// The two spellings of each enumeration have the same values.
template <typename To, typename From>
void assign_enum(To& to, From from) {
  to = static_cast<To>(from);
}

// These two copy, in either direction, the members that both spellings share.
template <typename To, typename From>
To shared_sampling(const From& from) {
  To to{};
  for (int axis = 0; axis < 3; ++axis) assign_enum(to.addressMode[axis], from.addressMode[axis]);
  assign_enum(to.filterMode, from.filterMode);
  assign_enum(to.mipmapFilterMode, from.mipmapFilterMode);
  std::copy_n(from.borderColor, 4, to.borderColor);
  to.maxAnisotropy = from.maxAnisotropy;
  to.mipmapLevelBias = from.mipmapLevelBias;
  to.minMipmapLevelClamp = from.minMipmapLevelClamp;
  to.maxMipmapLevelClamp = from.maxMipmapLevelClamp;
  return to;
}

template <typename To, typename From>
To shared_view(const From& from) {
  To to{};
  assign_enum(to.format, from.format);
  to.width = from.width;
  to.height = from.height;
  to.depth = from.depth;
  to.firstMipmapLevel = from.firstMipmapLevel;
  to.lastMipmapLevel = from.lastMipmapLevel;
  to.firstLayer = from.firstLayer;
  to.lastLayer = from.lastLayer;
  return to;
}

hipResourceDesc runtime_resource(const HIP_RESOURCE_DESC& from) {
  require(from.flags == 0);
  hipResourceDesc to{};
  assign_enum(to.resType, from.resType);
  if (from.resType == HIP_RESOURCE_TYPE_ARRAY) {
    to.res.array.array = from.res.array.hArray;
  } else if (from.resType == HIP_RESOURCE_TYPE_LINEAR) {
    const auto& linear = from.res.linear;
    to.res.linear = {linear.devPtr, channel_desc_of(linear.format, linear.numChannels),
                     linear.sizeInBytes};
  } else if (from.resType == HIP_RESOURCE_TYPE_PITCH2D) {
    const auto& plane = from.res.pitch2D;
    to.res.pitch2D = {plane.devPtr, channel_desc_of(plane.format, plane.numChannels), plane.width,
                      plane.height, plane.pitchInBytes};
  }
  return to;
}

HIP_RESOURCE_DESC driver_resource(const hipResourceDesc& from) {
  HIP_RESOURCE_DESC to{};
  assign_enum(to.resType, from.resType);
  if (from.resType == hipResourceTypeArray) {
    to.res.array.hArray = from.res.array.array;
  } else if (from.resType == hipResourceTypeLinear) {
    const auto& linear = from.res.linear;
    to.res.linear = {linear.devPtr, format_of(linear.desc), channel_count(linear.desc),
                     linear.sizeInBytes};
  } else {
    const auto& plane = from.res.pitch2D;
    to.res.pitch2D = {plane.devPtr, format_of(plane.desc), channel_count(plane.desc),
                      plane.width,  plane.height,          plane.pitchInBytes};
  }
  return to;
}

hipTextureDesc runtime_sampling(const HIP_TEXTURE_DESC& from) {
  require_flags(from.flags,
                HIP_TRSF_READ_AS_INTEGER | HIP_TRSF_NORMALIZED_COORDINATES | HIP_TRSF_SRGB);
  auto to = shared_sampling<hipTextureDesc>(from);
  to.readMode = (from.flags & HIP_TRSF_READ_AS_INTEGER) != 0 ? hipReadModeElementType
                                                             : hipReadModeNormalizedFloat;
  to.normalizedCoords = (from.flags & HIP_TRSF_NORMALIZED_COORDINATES) != 0;
  to.sRGB = (from.flags & HIP_TRSF_SRGB) != 0;
  return to;
}

HIP_TEXTURE_DESC driver_sampling(const hipTextureDesc& from) {
  auto to = shared_sampling<HIP_TEXTURE_DESC>(from);
  if (from.readMode == hipReadModeElementType) to.flags |= HIP_TRSF_READ_AS_INTEGER;
  if (from.normalizedCoords != 0) to.flags |= HIP_TRSF_NORMALIZED_COORDINATES;
  if (from.sRGB != 0) to.flags |= HIP_TRSF_SRGB;
  return to;
}

void succeed(hipError_t status) { require(status == hipSuccess, status); }

template <typename Description>
Description described(hipError_t (*getter)(Description*, hipTextureObject_t),
                      hipTextureObject_t texture) {
  Description description;
  succeed(getter(&description, texture));
  return description;
}

}  // namespace
}  // namespace hip_cpu

using namespace hip_cpu;

hipError_t hipTexObjectCreate(hipTextureObject_t* texture, const HIP_RESOURCE_DESC* resource,
                              const HIP_TEXTURE_DESC* sampling,
                              const HIP_RESOURCE_VIEW_DESC* view) {
  return api([&] {
    const hipResourceDesc new_resource = runtime_resource(deref(resource));
    const hipTextureDesc new_sampling = runtime_sampling(deref(sampling));
    const auto new_view =
        view != nullptr ? shared_view<hipResourceViewDesc>(*view) : hipResourceViewDesc{};
    succeed(hipCreateTextureObject(texture, &new_resource, &new_sampling,
                                   view != nullptr ? &new_view : nullptr));
  });
}

hipError_t hipTexObjectDestroy(hipTextureObject_t texture) {
  return hipDestroyTextureObject(texture);
}

hipError_t hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC* resource, hipTextureObject_t texture) {
  return api([&] {
    deref(resource) = driver_resource(described(hipGetTextureObjectResourceDesc, texture));
  });
}

hipError_t hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC* sampling, hipTextureObject_t texture) {
  return api([&] {
    deref(sampling) = driver_sampling(described(hipGetTextureObjectTextureDesc, texture));
  });
}

hipError_t hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC* view,
                                           hipTextureObject_t texture) {
  return api([&] {
    deref(view) = shared_view<HIP_RESOURCE_VIEW_DESC>(
        described(hipGetTextureObjectResourceViewDesc, texture));
  });
}
