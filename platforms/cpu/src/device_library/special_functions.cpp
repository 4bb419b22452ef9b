// SPDX-License-Identifier: MIT
// The maths functions that the C library lacks. Working in long double leaves a double's result
// within one unit in the last place, with no fitted polynomials.
#include <hip/device/math.h>

#include <cfloat>

namespace hip_cpu::device {
namespace {

constexpr long double kHalfSqrtPi = 1 / M_2_SQRTPIl;

// sin(pi x) for x in [-0.5, 1], folded so that the argument is small where the result is.
double sinpi_near_zero(long double x) { return sinl(M_PIl * (x > 0.5L ? 1 - x : x)); }

// Newton's method. `correction` gives f(x) / f'(x).
template <typename Correction>
long double refine(long double x, Correction correction) {
  constexpr int kMaxSteps = 8;
  for (int i = 0; i < kMaxSteps; ++i) {
    const long double step = correction(x);
    x -= step;
    // Convergence is quadratic, so the next step would be lost in rounding.
    if (fabsl(step) <= 1e-10L * fabsl(x)) break;
  }
  return x;
}

// Winitzki's approximation of erfinv(y), good to 0.4%, from log(1 - y * y).
long double estimate_erfinv(double log_complement) {
  constexpr double kA = 0.147;
  const double b = M_2_PI / kA + log_complement / 2;
  return std::sqrt(std::sqrt(b * b - log_complement / kA) - b);
}

// For |y| up to 0.5.
long double central_erfinv(long double y) {
  const long double guess = kHalfSqrtPi * y * (1 + M_PIl / 12 * y * y);
  return refine(guess, [y](long double x) { return (erfl(x) - y) * kHalfSqrtPi * expl(x * x); });
}

// For y in (0, 0.5]. It solves for the logarithm of erfc, which is nearly a parabola in the tail.
long double tail_erfcinv(long double y) {
  return refine(estimate_erfinv(logl(y * (2 - y))), [y](long double x) {
    const long double tail = erfcl(x);
    return logl(y / tail) * tail * kHalfSqrtPi * expl(x * x);
  });
}

long double extended_erfcinv(long double y) {
  if (!(y >= 0 && y <= 2)) return NAN;
  if (y == 0 || y == 2) return y == 0 ? INFINITY : -INFINITY;
  if (y < 0.5L) return tail_erfcinv(y);
  return y > 1.5L ? -tail_erfcinv(2 - y) : central_erfinv(1 - y);
}

// The power series of the modified Bessel function of order 0 or 1. No terms cancel.
double bessel_i(int order, double x) {
  constexpr double kOverflowsBy = 720;
  if (std::isnan(x)) return x;
  const long double half = std::fmin(std::fabs(x), kOverflowsBy) / 2.0L;
  long double term = order == 0 ? 1 : std::copysign(half, x);
  long double sum = term;
  for (int k = 1; fabsl(term) > LDBL_EPSILON * fabsl(sum); ++k) {
    term *= half * half / (k * (k + order));
    sum += term;
  }
  return sum;
}

}  // namespace

double sinpi(double x) {
  const double turn = std::fmod(std::fabs(x), 2);
  const double sine = turn > 1 ? -sinpi_near_zero(turn - 1) : sinpi_near_zero(turn);
  return std::signbit(x) ? -sine : sine;
}

double cospi(double x) { return sinpi_near_zero(0.5L - std::fabs(std::remainder(x, 2))); }

double rcbrt(double x) { return 1 / cbrtl(x); }

double erfinv(double x) {
  if (x == 0) return x;
  return std::fabs(x) <= 0.5 ? central_erfinv(x) : extended_erfcinv(1.0L - x);
}

double erfcinv(double x) { return extended_erfcinv(x); }

double erfcx(double x) {
  constexpr double kAsymptoticFrom = 12;
  const long double square = static_cast<long double>(x) * x;
  if (!(x >= kAsymptoticFrom)) return expl(square) * erfcl(x);
  long double term = 1;
  long double sum = 1;
  for (int k = 1; fabsl(term) > LDBL_EPSILON; ++k) {
    term *= (0.5L - k) / square;
    sum += term;
  }
  return sum / (2 * kHalfSqrtPi * x);
}

double normcdf(double x) { return erfcl(-M_SQRT1_2l * x) / 2; }

// Subtracting from 0 makes the median +0.
double normcdfinv(double x) { return 0 - M_SQRT2l * extended_erfcinv(2.0L * x); }

double cyl_bessel_i0(double x) { return bessel_i(0, x); }
double cyl_bessel_i1(double x) { return bessel_i(1, x); }

}  // namespace hip_cpu::device

// This takes the place of the C library's, which errs by up to 3 ULP where HIP promises 1.
HIP_CPU_DEVICE_EXPORT double cbrt(double x) noexcept { return static_cast<double>(cbrtl(x)); }
