// SPDX-License-Identifier: MIT
// Arithmetic on sizes that callers supply. A result too large to hold becomes SIZE_MAX, which no
// allocation or range check accepts.
#pragma once

#include <hip/driver_types.h>

#include <cstdint>

namespace hip_cpu {

constexpr size_t kPageBytes = 4096;

inline size_t size_sum(size_t a, size_t b) {
  size_t sum = 0;
  return __builtin_add_overflow(a, b, &sum) ? SIZE_MAX : sum;
}

inline size_t size_product(size_t a, size_t b) {
  size_t product = 0;
  return __builtin_mul_overflow(a, b, &product) ? SIZE_MAX : product;
}

inline size_t round_up(size_t size, size_t unit) {
  return size_sum(size, (unit - size % unit) % unit);
}

inline size_t volume(const hipExtent& extent) {
  return size_product(size_product(extent.width, extent.height), extent.depth);
}

}  // namespace hip_cpu
