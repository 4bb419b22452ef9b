// SPDX-License-Identifier: MIT
// Descriptions of an array's element type.
#pragma once

#include <hip/driver_types.h>

HIP_CPU_API hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w,
                                                      hipChannelFormatKind f);

#ifdef __cplusplus
namespace hip_cpu {

// A scalar has one channel; a vector type has as many as its size holds.
template <class T, class = void>
struct Channel {
  typedef T Type;
};
template <class T>
struct Channel<T, decltype(void(T::x))> {
  typedef decltype(T::x) Type;
};

inline hipChannelFormatDesc channel_desc(int channels, int bits, hipChannelFormatKind kind) {
  return {bits, channels > 1 ? bits : 0, channels > 2 ? bits : 0, channels > 3 ? bits : 0, kind};
}

}  // namespace hip_cpu

template <class T>
inline hipChannelFormatDesc hipCreateChannelDesc() {
  typedef typename hip_cpu::Channel<T>::Type Scalar;
  const hipChannelFormatKind kind = Scalar(0.5) != Scalar(0) ? hipChannelFormatKindFloat
                                    : Scalar(-1) < Scalar(0) ? hipChannelFormatKindSigned
                                                             : hipChannelFormatKindUnsigned;
  const int bytes = sizeof(Scalar);
  return hip_cpu::channel_desc(sizeof(T) / bytes, 8 * bytes, kind);
}

inline hipChannelFormatDesc hipCreateChannelDescHalf() {
  return hip_cpu::channel_desc(1, 16, hipChannelFormatKindFloat);
}
inline hipChannelFormatDesc hipCreateChannelDescHalf1() { return hipCreateChannelDescHalf(); }
inline hipChannelFormatDesc hipCreateChannelDescHalf2() {
  return hip_cpu::channel_desc(2, 16, hipChannelFormatKindFloat);
}
inline hipChannelFormatDesc hipCreateChannelDescHalf4() {
  return hip_cpu::channel_desc(4, 16, hipChannelFormatKindFloat);
}
#endif
