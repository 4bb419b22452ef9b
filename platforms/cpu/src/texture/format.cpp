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
T stored_at(const char* channel) {
  T value;
  std::memcpy(&value, channel, sizeof value);
  return value;
}

template <typename T>
unsigned read_unchanged(const char* channel) {
  return static_cast<unsigned>(stored_at<T>(channel));  // NOLINT(bugprone-signed-char-misuse)
}

// Both of the two lowest signed values mean -1.
template <typename T>
unsigned read_normalized(const char* channel) {
  const float value = stored_at<T>(channel) / float{std::numeric_limits<T>::max()};
  return bit_cast<unsigned>(value < -1 ? -1.0F : value);
}

unsigned read_half(const char* channel) {
  return bit_cast<unsigned>(device::Binary16::decode(stored_at<uint16_t>(channel)));
}

template <typename T>
auto integer_reader(bool normalized) {
  return normalized ? read_normalized<T> : read_unchanged<T>;
}

auto channel_reader(hipArray_Format format, bool normalized) {
  switch (format) {
    case HIP_AD_FORMAT_UNSIGNED_INT8:
      return integer_reader<uint8_t>(normalized);
    case HIP_AD_FORMAT_SIGNED_INT8:
      return integer_reader<int8_t>(normalized);
    case HIP_AD_FORMAT_UNSIGNED_INT16:
      return integer_reader<uint16_t>(normalized);
    case HIP_AD_FORMAT_SIGNED_INT16:
      return integer_reader<int16_t>(normalized);
    case HIP_AD_FORMAT_HALF:
      return &read_half;
    default:
      return &read_unchanged<uint32_t>;
  }
}

float linear_from_srgb(float encoded) {
  return encoded <= 0.04045F ? encoded / 12.92F : std::pow((encoded + 0.055F) / 1.055F, 2.4F);
}

}  // namespace

TexelFormat::TexelFormat(const hipChannelFormatDesc& desc, const hipTextureDesc& sampling)
    : bytes(element_bytes(desc)), channels(channel_count(desc)) {
  const hipArray_Format format = format_of(desc);
  // The read mode applies to 8-bit and 16-bit integers alone.
  const bool normalized = sampling.readMode == hipReadModeNormalizedFloat && desc.x < 32;
  read_channel = channel_reader(format, normalized);
  gives_floats = normalized || desc.f == hipChannelFormatKindFloat;
  srgb = sampling.sRGB != 0 && normalized && format == HIP_AD_FORMAT_UNSIGNED_INT8;
  for (int i = 0; i < 4; ++i) {
    const float color = sampling.borderColor[i];
    border.channels[i] =
        gives_floats ? bit_cast<unsigned>(color) : static_cast<unsigned>(__float2ll_rz(color));
  }
}

device::Texel TexelFormat::read(const char* element) const {
  constexpr unsigned kAlpha = 3;
  // Dividing by 1, 2 or 4.
  const size_t channel_bytes = bytes >> channels / 2;
  device::Texel texel{};
  for (unsigned i = 0; i < channels; ++i) {
    unsigned& channel = texel.channels[i];
    channel = read_channel(element + i * channel_bytes);
    if (srgb && i != kAlpha)
      channel = bit_cast<unsigned>(linear_from_srgb(bit_cast<float>(channel)));
  }
  return texel;
}

}  // namespace hip_cpu
