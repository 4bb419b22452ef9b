// SPDX-License-Identifier: MIT
// Reading a texture object in a kernel.
#pragma once

#include <hip/device/support.h>
#include <hip/hip_vector_types.h>
#include <hip/texture_types.h>

namespace hip_cpu {
namespace device {

// Four channels, each the bits of a float or of a 32-bit integer, as the texture's format and read
// mode decide. As on a GPU, the type that a fetch names is not checked against them.
struct Texel {
  unsigned channels[4];
};

// Outside the texture, it is zero.
HIP_CPU_DEVICE_EXPORT Texel fetch(hipTextureObject_t texture, int index);
HIP_CPU_DEVICE_EXPORT Texel sample(hipTextureObject_t texture, int layer, float x);
HIP_CPU_DEVICE_EXPORT Texel sample(hipTextureObject_t texture, int layer, float x, float y);
HIP_CPU_DEVICE_EXPORT Texel sample(hipTextureObject_t texture, int layer, float x, float y,
                                   float z);
// One channel of each of the four texels that linear filtering would blend.
HIP_CPU_DEVICE_EXPORT Texel gather(hipTextureObject_t texture, float x, float y, int channel);

template <typename T>
struct FromTexel {
  static_assert(sizeof(T) <= 4 && !__is_class(T),
                "a texture gives floats or integers of up to 32 bits");
  static T convert(const Texel& texel, unsigned channel = 0) {
    const unsigned bits = texel.channels[channel];
    return __is_same(T, float) ? static_cast<T>(bit_cast<float>(bits)) : static_cast<T>(bits);
  }
};
template <typename T, unsigned Rank>
struct FromTexel<HIP_vector_type<T, Rank>> {
  static HIP_vector_type<T, Rank> convert(const Texel& texel) {
    HIP_vector_type<T, Rank> result;
    for (unsigned i = 0; i < Rank; ++i) result[i] = FromTexel<T>::convert(texel, i);
    return result;
  }
};

}  // namespace device
}  // namespace hip_cpu

// Each function either returns its result or stores it through a first argument.
#define HIP_CPU_FETCH(name, texel, ...)                                       \
  template <typename T>                                                       \
  inline T name(hipTextureObject_t texture, __VA_ARGS__) {                    \
    return hip_cpu::device::FromTexel<T>::convert(hip_cpu::device::texel);    \
  }                                                                           \
  template <typename T>                                                       \
  inline void name(T* result, hipTextureObject_t texture, __VA_ARGS__) {      \
    *result = hip_cpu::device::FromTexel<T>::convert(hip_cpu::device::texel); \
  }

// There are no mipmaps, so any level of detail or gradient selects the only level.
#define HIP_CPU_SAMPLE(name, Gradient, texel, ...)    \
  HIP_CPU_FETCH(name, texel, __VA_ARGS__)             \
  HIP_CPU_FETCH(name##Lod, texel, __VA_ARGS__, float) \
  HIP_CPU_FETCH(name##Grad, texel, __VA_ARGS__, const Gradient&, const Gradient&)

HIP_CPU_FETCH(tex1Dfetch, fetch(texture, index), int index)
HIP_CPU_FETCH(tex2Dgather, gather(texture, x, y, channel), float x, float y, int channel = 0)
HIP_CPU_SAMPLE(tex1D, float, sample(texture, 0, x), float x)
HIP_CPU_SAMPLE(tex2D, float2, sample(texture, 0, x, y), float x, float y)
HIP_CPU_SAMPLE(tex3D, float4, sample(texture, 0, x, y, z), float x, float y, float z)
HIP_CPU_SAMPLE(tex1DLayered, float, sample(texture, layer, x), float x, int layer)
HIP_CPU_SAMPLE(tex2DLayered, float2, sample(texture, layer, x, y), float x, float y, int layer)

#undef HIP_CPU_SAMPLE
#undef HIP_CPU_FETCH
