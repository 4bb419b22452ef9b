// SPDX-License-Identifier: MIT
// char1 to double4 and their make_ functions, with the sizes, alignments and operators of AMD's.
#pragma once

#define HIP_CPU_EACH_VECTOR_ELEMENT(DEFINE) \
  DEFINE(char, char)                        \
  DEFINE(uchar, unsigned char)              \
  DEFINE(short, short)                      \
  DEFINE(ushort, unsigned short)            \
  DEFINE(int, int)                          \
  DEFINE(uint, unsigned int)                \
  DEFINE(long, long)                        \
  DEFINE(ulong, unsigned long)              \
  DEFINE(longlong, long long)               \
  DEFINE(ulonglong, unsigned long long)     \
  DEFINE(float, float)                      \
  DEFINE(double, double)

#ifdef __cplusplus

#include <hip/device/vector.h>

// As templates, the make_ functions instantiate only the vector types that a program uses.
#define HIP_CPU_VECTOR_TYPE(name, T, rank, parameters, ...)               \
  using name##rank = HIP_vector_type<T, rank>;                            \
  template <typename Element = T>                                         \
  constexpr HIP_vector_type<Element, rank> make_##name##rank parameters { \
    return HIP_vector_type<Element, rank>(__VA_ARGS__);                   \
  }

#else

#define HIP_CPU_VECTOR_TYPE(name, T, rank, parameters, ...)                         \
  typedef struct __attribute__((aligned(sizeof(T) * ((rank) == 3 ? 1 : (rank))))) { \
    T __VA_ARGS__;                                                                  \
  } name##rank;                                                                     \
  static inline name##rank make_##name##rank parameters {                           \
    const name##rank vector = {__VA_ARGS__};                                        \
    return vector;                                                                  \
  }

#endif

#define HIP_CPU_VECTOR_TYPES(name, T)                       \
  HIP_CPU_VECTOR_TYPE(name, T, 1, (T x), x)                 \
  HIP_CPU_VECTOR_TYPE(name, T, 2, (T x, T y), x, y)         \
  HIP_CPU_VECTOR_TYPE(name, T, 3, (T x, T y, T z), x, y, z) \
  HIP_CPU_VECTOR_TYPE(name, T, 4, (T x, T y, T z, T w), x, y, z, w)

HIP_CPU_EACH_VECTOR_ELEMENT(HIP_CPU_VECTOR_TYPES)

#undef HIP_CPU_VECTOR_TYPES
#undef HIP_CPU_VECTOR_TYPE
#undef HIP_CPU_EACH_VECTOR_ELEMENT
