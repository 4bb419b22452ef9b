// SPDX-License-Identifier: MIT
// A texture object. It never changes once made, so kernels read it without a lock.
#pragma once

#include <hip/device/texture_fetch.h>
#include <hip/hip_runtime_api.h>

#include <array>

namespace hip_cpu {

// How elements become texels.
struct TexelFormat {
  using Reader = device::Texel (*)(const char* element, unsigned channels);

  TexelFormat(const hipChannelFormatDesc& desc, const hipTextureDesc& sampling);

  // Channels that the elements lack are zero.
  device::Texel read(const char* element) const { return reader(element, channels); }

  Reader reader;
  unsigned channels;
  bool gives_floats;
  device::Texel border;
};

// Where a texture's elements are. Unused axes have size 1.
struct TexelLayout {
  const char* base;
  hipChannelFormatDesc desc;
  std::array<size_t, 3> sizes;
  std::array<size_t, 3> strides;
  size_t layers = 1;
  size_t layer_stride = 0;
};

}  // namespace hip_cpu

struct __hip_texture {
  hipResourceDesc resource;
  hipTextureDesc sampling;
  hipResourceViewDesc view;
  hip_cpu::TexelLayout layout;
  hip_cpu::TexelFormat format;
};
