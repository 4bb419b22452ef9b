// SPDX-License-Identifier: MIT
// Decoding a texture's elements: integers as they are or scaled to floats, halves, floats and sRGB.
#include <hip/device/c_math.h>
#include <hip/device/narrow_float.h>

#include <cstring>
#include <limits>

#include "memory/array.h"
#include "texture/texture.h"

namespace hip_cpu {
namespace {

using device::bit_cast;

template <typename T>
unsigned unchanged(T stored) {
  return static_cast<unsigned>(stored);  // NOLINT(bugprone-signed-char-misuse)
}

// Both of the two lowest signed values mean -1.
template <typename T>
unsigned normalized(T stored) {
  const float value = stored / float{std::numeric_limits<T>::max()};
  return bit_cast<unsigned>(value < -1 ? -1.0F : value);
}

unsigned from_half(uint16_t stored) { return bit_cast<unsigned>(device::Binary16::decode(stored)); }

unsigned from_srgb(uint8_t stored) {
  const float encoded = stored / 255.0F;
  return bit_cast<unsigned>(encoded <= 0.04045F ? encoded / 12.92F
                                                : std::pow((encoded + 0.055F) / 1.055F, 2.4F));
}

template <typename T, unsigned (*Colour)(T), unsigned (*Alpha)(T) = Colour>
device::Texel read_texel(const char* element, unsigned channels) {
  const auto stored = [element](unsigned channel) {
    T value;
    std::memcpy(&value, element + channel * sizeof value, sizeof value);
    return value;
  };
  return {{Colour(stored(0)), channels > 1 ? Colour(stored(1)) : 0,
           channels > 2 ? Colour(stored(2)) : 0, channels > 3 ? Alpha(stored(3)) : 0}};
}

template <typename T>
TexelFormat::Reader integer_reader(bool normalize) {
  return normalize ? read_texel<T, normalized<T>> : read_texel<T, unchanged<T>>;
}

TexelFormat::Reader reader_of(hipArray_Format format, bool normalize, bool srgb) {
  switch (format) {
    case HIP_AD_FORMAT_UNSIGNED_INT8:
      if (normalize && srgb) return read_texel<uint8_t, from_srgb, normalized<uint8_t>>;
      return integer_reader<uint8_t>(normalize);
    case HIP_AD_FORMAT_SIGNED_INT8:
      return integer_reader<int8_t>(normalize);
    case HIP_AD_FORMAT_UNSIGNED_INT16:
      return integer_reader<uint16_t>(normalize);
    case HIP_AD_FORMAT_SIGNED_INT16:
      return integer_reader<int16_t>(normalize);
    case HIP_AD_FORMAT_HALF:
      return read_texel<uint16_t, from_half>;
    default:
      return read_texel<uint32_t, unchanged<uint32_t>>;
  }
}

}  // namespace

TexelFormat::TexelFormat(const hipChannelFormatDesc& desc, const hipTextureDesc& sampling)
    : channels(channel_count(desc)) {
  // The read mode applies to 8-bit and 16-bit integers alone.
  const bool normalize = sampling.readMode == hipReadModeNormalizedFloat && desc.x < 32;
  reader = reader_of(format_of(desc), normalize, sampling.sRGB != 0);
  gives_floats = normalize || desc.f == hipChannelFormatKindFloat;
  for (int i = 0; i < 4; ++i) {
    const float color = sampling.borderColor[i];
    border.channels[i] =
        gives_floats ? bit_cast<unsigned>(color) : static_cast<unsigned>(__float2ll_rz(color));
  }
}

}  // namespace hip_cpu
