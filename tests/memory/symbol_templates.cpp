// SPDX-License-Identifier: MIT
// Each instance of a device or constant variable template is a symbol of its own, which copies and
// kernels agree on: https://github.com/CHIP-SPV/chipStar/issues/977

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kCount = 3;

template <typename T>
__constant__ T d_factors[kCount];
template <typename T>
__device__ T d_products[kCount];

template <typename T>
__global__ void double_factors() {
  d_products<T>[threadIdx.x] = 2 * d_factors<T>[threadIdx.x];
}

template <typename T>
void upload(const T (&factors)[kCount]) {
  HIPCHECK(hipMemcpyToSymbol(HIP_SYMBOL(d_factors<T>), factors, sizeof factors));
}

template <typename T>
void check_doubled(const T (&expected)[kCount]) {
  describe("elements of %zu bytes", sizeof(T));
  size_t bytes = 0;
  HIPCHECK(hipGetSymbolSize(&bytes, HIP_SYMBOL(d_products<T>)));
  HIPASSERT_EQ(bytes, sizeof expected);

  double_factors<T><<<1, kCount>>>();
  HIPCHECK(hipGetLastError());
  std::vector<T> products = poisoned<T>(kCount);
  HIPCHECK(hipMemcpyFromSymbol(products.data(), HIP_SYMBOL(d_products<T>), bytes));
  HIPASSERT_ARRAY(products, expected);
}

int main(int argc, char** argv) {
  init(argc, argv);
  // Both are written first: instances that shared storage would spoil each other.
  upload<double>({1.5, -2.25, 1e100});
  upload<int>({7, -8, 9});
  check_doubled<double>({3, -4.5, 2e100});
  check_doubled<int>({14, -16, 18});
  passed();
}
