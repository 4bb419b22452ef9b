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

template <typename T, unsigned Rank>
using Vector = HIP_vector_type<T, Rank>;

// A scalar operand stands for a vector with that value in every element.
#define HIP_CPU_SCALAR_OPERANDS(Result, op)                                        \
  template <typename T, unsigned Rank, typename U, typename = IfConvertible<U, T>> \
  inline auto operator op(const Vector<T, Rank>& a, U b) noexcept->Result {        \
    return a op Vector<T, Rank>(b);                                                \
  }                                                                                \
  template <typename T, unsigned Rank, typename U, typename = IfConvertible<U, T>> \
  inline auto operator op(U a, const Vector<T, Rank>& b) noexcept->Result {        \
    return Vector<T, Rank>(a) op b;                                                \
  }

// The operator exists where the element type has it.
#define HIP_CPU_VECTOR_OPERATOR(op, assign)                                                    \
  template <typename T, unsigned Rank, typename = decltype(T() op T(1))>                       \
  inline Vector<T, Rank> operator op(const Vector<T, Rank>& a,                                 \
                                     const Vector<T, Rank>& b) noexcept {                      \
    Vector<T, Rank> result;                                                                    \
    _Pragma("GCC unroll 4") for (unsigned i = 0; i < Rank; ++i) {                              \
      result.data[i] = static_cast<T>(a.data[i] op b.data[i]);                                 \
    }                                                                                          \
    return result;                                                                             \
  }                                                                                            \
  HIP_CPU_SCALAR_OPERANDS(decltype(Vector<T, Rank>()), op)                                     \
  template <typename T, unsigned Rank, typename U>                                             \
  inline auto operator assign(Vector<T, Rank>& a, const U& b) noexcept->decltype(a = a op b) { \
    return a = a op b;                                                                         \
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

template <typename T, unsigned Rank>
inline bool operator==(const Vector<T, Rank>& a, const Vector<T, Rank>& b) noexcept {
  for (unsigned i = 0; i < Rank; ++i) {
    if (a.data[i] != b.data[i]) return false;
  }
  return true;
}
template <typename T, unsigned Rank>
inline bool operator!=(const Vector<T, Rank>& a, const Vector<T, Rank>& b) noexcept {
  return !(a == b);
}
HIP_CPU_SCALAR_OPERANDS(bool, ==)
HIP_CPU_SCALAR_OPERANDS(bool, !=)

template <typename T, unsigned Rank>
inline Vector<T, Rank> operator-(Vector<T, Rank> a) noexcept {
  for (T& element : a.data) element = static_cast<T>(-element);
  return a;
}
template <typename T, unsigned Rank, typename = decltype(~T())>
inline Vector<T, Rank> operator~(Vector<T, Rank> a) noexcept {
  for (T& element : a.data) element = static_cast<T>(~element);
  return a;
}

#define HIP_CPU_VECTOR_STEP(op, assign)                                  \
  template <typename T, unsigned Rank>                                   \
  inline Vector<T, Rank>& operator op(Vector<T, Rank>& a) noexcept {     \
    return a assign 1;                                                   \
  }                                                                      \
  template <typename T, unsigned Rank>                                   \
  inline Vector<T, Rank> operator op(Vector<T, Rank>& a, int) noexcept { \
    const Vector<T, Rank> before = a;                                    \
    op a;                                                                \
    return before;                                                       \
  }

HIP_CPU_VECTOR_STEP(++, +=)
HIP_CPU_VECTOR_STEP(--, -=)

}  // namespace device
}  // namespace hip_cpu

#undef HIP_CPU_VECTOR_STEP
#undef HIP_CPU_VECTOR_OPERATOR
#undef HIP_CPU_SCALAR_OPERANDS
#undef HIP_CPU_ELEMENTS
