// SPDX-License-Identifier: MIT
// Complex numbers. They are vector types, so `*` and `/` work element by element: use the functions.
#pragma once

#include <hip/hip_vector_types.h>

#ifdef __cplusplus
#include <hip/device/c_math.h>
#else
#include <math.h>
#endif

typedef float2 hipFloatComplex;
typedef double2 hipDoubleComplex;
typedef hipFloatComplex hipComplex;

// A quotient is formed in `Wide`, where no square of a T overflows.
#define HIP_CPU_COMPLEX_FUNCTIONS(Complex, T, Wide, f)                              \
  static inline Complex make_##Complex(T real, T imaginary) {                       \
    return make_##T##2(real, imaginary);                                            \
  }                                                                                 \
  static inline T hipCreal##f(Complex z) { return z.x; }                            \
  static inline T hipCimag##f(Complex z) { return z.y; }                            \
  static inline T hipCsqabs##f(Complex z) { return z.x * z.x + z.y * z.y; }         \
  static inline T hipCabs##f(Complex z) { return hypot##f(z.x, z.y); }              \
  static inline Complex hipConj##f(Complex z) { return make_##Complex(z.x, -z.y); } \
  static inline Complex hipCadd##f(Complex p, Complex q) {                          \
    return make_##Complex(p.x + q.x, p.y + q.y);                                    \
  }                                                                                 \
  static inline Complex hipCsub##f(Complex p, Complex q) {                          \
    return make_##Complex(p.x - q.x, p.y - q.y);                                    \
  }                                                                                 \
  static inline Complex hipCmul##f(Complex p, Complex q) {                          \
    return make_##Complex(p.x * q.x - p.y * q.y, p.y * q.x + p.x * q.y);            \
  }                                                                                 \
  static inline Complex hipCfma##f(Complex p, Complex q, Complex r) {               \
    return hipCadd##f(hipCmul##f(p, q), r);                                         \
  }                                                                                 \
  static inline Complex hipCdiv##f(Complex p, Complex q) {                          \
    const Wide real = q.x, imaginary = q.y;                                         \
    const Wide scale = real * real + imaginary * imaginary;                         \
    return make_##Complex((T)((p.x * real + p.y * imaginary) / scale),              \
                          (T)((p.y * real - p.x * imaginary) / scale));             \
  }

HIP_CPU_COMPLEX_FUNCTIONS(hipFloatComplex, float, double, f)
HIP_CPU_COMPLEX_FUNCTIONS(hipDoubleComplex, double, long double, )

#undef HIP_CPU_COMPLEX_FUNCTIONS

static inline hipComplex make_hipComplex(float real, float imaginary) {
  return make_hipFloatComplex(real, imaginary);
}
static inline hipFloatComplex hipComplexDoubleToFloat(hipDoubleComplex z) {
  return make_hipFloatComplex((float)z.x, (float)z.y);
}
static inline hipDoubleComplex hipComplexFloatToDouble(hipFloatComplex z) {
  return make_hipDoubleComplex(z.x, z.y);
}
