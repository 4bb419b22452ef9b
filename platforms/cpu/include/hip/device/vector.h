// SPDX-License-Identifier: MIT
// The class template behind the vector types, and its element-wise operators.
#pragma once

#include <hip/device/support.h>

// The elements of a vector, by name and as `data`.
#define HIP_CPU_ELEMENTS(rank, ...)          \
  __extension__ union {                      \
    __extension__ struct { T __VA_ARGS__; }; \
    T data[rank];                            \
  }

namespace hip_cpu {
namespace device {

template <typename T, unsigned Rank>
struct Elements;

template <typename T>
struct Elements<T, 1> {
  HIP_CPU_ELEMENTS(1, x);
  Elements() = default;
  constexpr explicit Elements(T all) : x(all) {}
};

template <typename T>
struct alignas(2 * sizeof(T)) Elements<T, 2> {
  HIP_CPU_ELEMENTS(2, x, y);
  Elements() = default;
  constexpr explicit Elements(T all) : x(all), y(all) {}
  constexpr Elements(T e0, T e1) : x(e0), y(e1) {}
};

template <typename T>
struct Elements<T, 3> {
  HIP_CPU_ELEMENTS(3, x, y, z);
  Elements() = default;
  constexpr explicit Elements(T all) : x(all), y(all), z(all) {}
  constexpr Elements(T e0, T e1, T e2) : x(e0), y(e1), z(e2) {}
};

template <typename T>
struct alignas(4 * sizeof(T)) Elements<T, 4> {
  HIP_CPU_ELEMENTS(4, x, y, z, w);
  Elements() = default;
  constexpr explicit Elements(T all) : x(all), y(all), z(all), w(all) {}
  constexpr Elements(T e0, T e1, T e2, T e3) : x(e0), y(e1), z(e2), w(e3) {}
};

}  // namespace device
}  // namespace hip_cpu

template <typename T, unsigned Rank>
struct HIP_vector_type : hip_cpu::device::Elements<T, Rank> {
  using value_type = T;

  HIP_vector_type() = default;
  template <typename U, typename = hip_cpu::device::IfConvertible<U, T>>
  constexpr explicit HIP_vector_type(U all) noexcept
      : hip_cpu::device::Elements<T, Rank>(static_cast<T>(all)) {}
  template <typename U, typename... Us,
            typename = hip_cpu::device::EnableIf<(Rank > 1 && 1 + sizeof...(Us) == Rank)>>
  constexpr HIP_vector_type(U first, Us... rest) noexcept
      : hip_cpu::device::Elements<T, Rank>(static_cast<T>(first), static_cast<T>(rest)...) {}

  T& operator[](unsigned index) noexcept { return this->data[index]; }
  const T& operator[](unsigned index) const noexcept { return this->data[index]; }
};

// The operators are found through the base class, so they slow no other lookup. As free templates
// they give way to those that a program written for CUDA defines for itself.
namespace hip_cpu {
namespace device {

template <typename T, unsigned N>
using Vector = HIP_vector_type<T, N>;

// A scalar operand stands for a vector with that value in every element.
#define HIP_CPU_SCALAR_OPERANDS(Result, op)                                     \
  template <typename T, unsigned N, typename U, typename = IfConvertible<U, T>> \
  inline auto operator op(const Vector<T, N>& a, U b) noexcept->Result {        \
    return a op Vector<T, N>(b);                                                \
  }                                                                             \
  template <typename T, unsigned N, typename U, typename = IfConvertible<U, T>> \
  inline auto operator op(U a, const Vector<T, N>& b) noexcept->Result {        \
    return Vector<T, N>(a) op b;                                                \
  }

// The operator exists where the element type has it.
#define HIP_CPU_VECTOR_OPERATOR(op, assign)                                                 \
  template <typename T, unsigned N, typename = decltype(T() op T(1))>                       \
  inline Vector<T, N> operator op(const Vector<T, N>& a, const Vector<T, N>& b) noexcept {  \
    Vector<T, N> result;                                                                    \
    _Pragma("GCC unroll 4") for (unsigned i = 0; i < N; ++i) {                              \
      result.data[i] = static_cast<T>(a.data[i] op b.data[i]);                              \
    }                                                                                       \
    return result;                                                                          \
  }                                                                                         \
  HIP_CPU_SCALAR_OPERANDS(decltype(Vector<T, N>()), op)                                     \
  template <typename T, unsigned N, typename U>                                             \
  inline auto operator assign(Vector<T, N>& a, const U& b) noexcept->decltype(a = a op b) { \
    return a = a op b;                                                                      \
  }

HIP_CPU_VECTOR_OPERATOR(+, +=)
HIP_CPU_VECTOR_OPERATOR(-, -=)
HIP_CPU_VECTOR_OPERATOR(*, *=)
HIP_CPU_VECTOR_OPERATOR(/, /=)
HIP_CPU_VECTOR_OPERATOR(%, %=)
HIP_CPU_VECTOR_OPERATOR(&, &=)
HIP_CPU_VECTOR_OPERATOR(|, |=)
HIP_CPU_VECTOR_OPERATOR(^, ^=)
HIP_CPU_VECTOR_OPERATOR(<<, <<=)
HIP_CPU_VECTOR_OPERATOR(>>, >>=)

template <typename T, unsigned N>
inline bool operator==(const Vector<T, N>& a, const Vector<T, N>& b) noexcept {
  for (unsigned i = 0; i < N; ++i) {
    if (a.data[i] != b.data[i]) return false;
  }
  return true;
}
template <typename T, unsigned N>
inline bool operator!=(const Vector<T, N>& a, const Vector<T, N>& b) noexcept {
  return !(a == b);
}
HIP_CPU_SCALAR_OPERANDS(bool, ==)
HIP_CPU_SCALAR_OPERANDS(bool, !=)

template <typename T, unsigned N>
inline Vector<T, N> operator-(Vector<T, N> a) noexcept {
  for (T& element : a.data) element = static_cast<T>(-element);
  return a;
}
template <typename T, unsigned N, typename = decltype(~T())>
inline Vector<T, N> operator~(Vector<T, N> a) noexcept {
  for (T& element : a.data) element = static_cast<T>(~element);
  return a;
}

#define HIP_CPU_VECTOR_STEP(op, assign)                            \
  template <typename T, unsigned N>                                \
  inline Vector<T, N>& operator op(Vector<T, N>& a) noexcept {     \
    return a assign 1;                                             \
  }                                                                \
  template <typename T, unsigned N>                                \
  inline Vector<T, N> operator op(Vector<T, N>& a, int) noexcept { \
    const Vector<T, N> before = a;                                 \
    op a;                                                          \
    return before;                                                 \
  }

HIP_CPU_VECTOR_STEP(++, +=)
HIP_CPU_VECTOR_STEP(--, -=)

}  // namespace device
}  // namespace hip_cpu

#undef HIP_CPU_VECTOR_STEP
#undef HIP_CPU_VECTOR_OPERATOR
#undef HIP_CPU_SCALAR_OPERANDS
#undef HIP_CPU_ELEMENTS
