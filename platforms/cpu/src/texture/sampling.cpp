// SPDX-License-Identifier: MIT
// From coordinates to texels: address modes, filtering, layers and gathers.
#include <hip/device/c_math.h>

#include <algorithm>
#include <cstdint>

#include "texture/texture.h"

namespace hip_cpu::device {
namespace {

using Texture = __hip_texture;
using Index = int64_t;
constexpr Index kOnBorder = -1;

// The index of the texel that stands for `index`, which may lie outside the texture.
Index addressed(const Texture& texture, int axis, Index index) {
  const auto size = static_cast<Index>(texture.layout.sizes[axis]);
  if (index >= 0 && index < size) return index;
  const hipTextureAddressMode mode = texture.sampling.addressMode[axis];
  if (mode == hipAddressModeBorder) return kOnBorder;
  // Only normalised coordinates wrap or mirror.
  if (mode == hipAddressModeClamp || texture.sampling.normalizedCoords == 0) {
    return index < 0 ? 0 : size - 1;
  }
  const Index period = mode == hipAddressModeMirror ? 2 * size : size;
  const Index phase = (index % period + period) % period;
  return phase < size ? phase : period - 1 - phase;
}

// The two texels on either side of a coordinate, and the weight of the upper one.
struct Neighbours {
  Index index[2];
  float weight;
};

// Without blending, the first is the texel that holds the coordinate, and has all the weight.
inline Neighbours neighbours(const Texture& texture, int axis, float coordinate, bool blend) {
  constexpr double kFarthest = 0x1p52;
  double position = std::isnan(coordinate) ? 0 : coordinate;
  if (texture.sampling.normalizedCoords != 0) {
    // A float product, as on a GPU: it keeps i / size inside texel i more often than an exact one.
    position = static_cast<float>(position * texture.layout.sizes[axis]);
  }
  position = std::clamp(blend ? position - 0.5 : position, -kFarthest, kFarthest);
  auto lower = static_cast<Index>(position);
  if (lower > position) --lower;
  const Index first = addressed(texture, axis, lower);
  if (!blend) return {{first, first}, 0};
  return {{first, addressed(texture, axis, lower + 1)}, static_cast<float>(position - lower)};
}

// Bit n of `corner` chooses the lower or upper neighbour on axis n.
template <int Axes>
Texel corner_texel(const Texture& texture, const char* layer, const Neighbours (&around)[Axes],
                   unsigned corner) {
  const char* element = layer;
  for (int axis = 0; axis < Axes; ++axis) {
    const Index index = around[axis].index[corner >> axis & 1];
    if (index == kOnBorder) return texture.format.border;
    element += index * texture.layout.strides[axis];
  }
  return texture.format.read(element);
}

template <int Axes>
Texel sample_at(const Texture& texture, int layer, const float (&coordinates)[Axes]) {
  const TexelLayout& layout = texture.layout;
  const char* base =
      layout.base + std::clamp<Index>(layer, 0, layout.layers - 1) * layout.layer_stride;
  const bool blend =
      texture.sampling.filterMode == hipFilterModeLinear && texture.format.gives_floats;
  Neighbours around[Axes];
  for (int axis = 0; axis < Axes; ++axis) {
    around[axis] = neighbours(texture, axis, coordinates[axis], blend);
  }
  if (!blend) return corner_texel(texture, base, around, 0);

  std::array<float, 4> sum{};
#pragma GCC unroll 8
  for (unsigned corner = 0; corner < 1U << Axes; ++corner) {
    float weight = 1;
    for (int axis = 0; axis < Axes; ++axis) {
      weight *= (corner >> axis & 1) != 0 ? around[axis].weight : 1 - around[axis].weight;
    }
    // A neighbour with no weight must not spread its infinity or NaN.
    if (weight == 0) continue;
    const Texel texel = corner_texel(texture, base, around, corner);
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) sum[i] += weight * bit_cast<float>(texel.channels[i]);
  }
  return bit_cast<Texel>(sum);
}

}  // namespace

Texel fetch(hipTextureObject_t texture, int index) {
  const TexelLayout& layout = texture->layout;
  if (index < 0 || static_cast<size_t>(index) >= layout.sizes[0]) return {};
  return texture->format.read(layout.base + index * layout.strides[0]);
}

Texel sample(hipTextureObject_t texture, int layer, float x) {
  return sample_at(*texture, layer, {x});
}

Texel sample(hipTextureObject_t texture, int layer, float x, float y) {
  return sample_at(*texture, layer, {x, y});
}

Texel sample(hipTextureObject_t texture, int layer, float x, float y, float z) {
  return sample_at(*texture, layer, {x, y, z});
}

Texel gather(hipTextureObject_t texture, float x, float y, int channel) {
  // A GPU goes round the square, from the lower x and the upper y.
  constexpr unsigned kCorners[] = {0b10, 0b11, 0b01, 0b00};
  const Neighbours around[] = {neighbours(*texture, 0, x, true), neighbours(*texture, 1, y, true)};
  Texel result;
  for (int i = 0; i < 4; ++i) {
    const Texel texel = corner_texel(*texture, texture->layout.base, around, kCorners[i]);
    result.channels[i] = texel.channels[channel & 3];
  }
  return result;
}

}  // namespace hip_cpu::device
