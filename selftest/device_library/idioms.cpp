// SPDX-License-Identifier: MIT
// Ways in which programs use the device library, or define its names themselves. It must compile.
#include <hip/device_functions.h>
#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_complex.h>
#include <hip/hip_fp16.h>
#include <hip/hip_math_constants.h>

#include <algorithm>
#include <cmath>
#include <type_traits>

template <typename T>
constexpr bool is_plain(size_t size, size_t alignment) {
  return sizeof(T) == size && alignof(T) == alignment && std::is_trivial<T>::value &&
         std::is_standard_layout<T>::value;
}
static_assert(is_plain<char3>(3, 1) && is_plain<float3>(12, 4) && is_plain<double4>(32, 32), "");
static_assert(is_plain<half>(2, 2) && is_plain<half2>(4, 4) && is_plain<hip_bfloat16>(2, 2), "");
static_assert(make_int4(1, 2, 3, 4).w == 4 && float2(7).y == 7, "");
static_assert(std::is_assignable<half, volatile __half_raw&>::value, "");
static_assert(std::is_convertible<half, bool>::value, "");
static_assert(std::is_convertible<half2, __half2_raw>::value, "");

static_assert(min(size_t{3}, 2) == 2 && max(1, 2.5) == 2.5 && max<int>(0, ~0U) == 0, "");
namespace with_std {
using namespace std;
int extremes(int a, unsigned b) { return min(a, a) + max(a, b) + max<int>(a, b) + min({a, 1, 2}); }
}  // namespace with_std

// What programs written for CUDA, or for the host as well, define for themselves.
inline float rsqrtf(float x) { return 1 / sqrtf(x); }
inline int max(int a, int b) { return a > b ? a : b; }
double atomicAdd(double* address, double value);
float4 operator+(float4 a, float4 b);
void operator+=(float4& a, float4 b);
float4 make_float4(float all);

float use_own_definitions(float4 v, double* sum) {
  v += v + make_float4(1);
  return rsqrtf(v.x) + atomicAdd(sum, max(1, 2));
}

float use_halves(half* h, volatile half* shared, half2 pair) {
  shared[0] = *h;
  *h = shared[1];
  atomicAdd(h, 1.5F);
  float sum = sqrtf(*h) + static_cast<__half2_raw>(pair++).data.x;
  sum += *h;
  return sum;
}

#if defined(__cpp_lib_math_special_functions)
double special_functions_still_come_with_cmath() { return std::cyl_bessel_i(0, HIP_PI); }
#endif
