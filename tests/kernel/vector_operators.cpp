// SPDX-License-Identifier: MIT
// The operators of the vector types work element by element, and take a scalar for a vector of
// equal elements.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: !nvidia -- CUDA's vector types have no operators
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr int kOperations = 16;

// The same expressions serve vectors on the device and their elements on the host.
template <typename T>
__host__ __device__ void operate(T* results, T a, T b) {
  const T simple[] = {a + b, a - b,  a * b,  a / b, a % b, a & b, a | b,
                      a ^ b, b << b, a >> b, -a,    ~a,    3 * a, 100 - a};
  for (const T& value : simple) *results++ = value;
  a += b;
  a *= 2;
  *results++ = a++;
  --b;
  *results = a - b;
}

__global__ void compute(int4* results, float3* real_result, bool* comparisons, int4 a, int4 b,
                        float3 real) {
  operate(results, a, b);
  *real_result = (real * real - 1.0F) / 2.0F;
  int4 last_differs = a;
  ++last_differs.w;
  comparisons[0] = a == a + 0;
  comparisons[1] = a == last_differs;
  comparisons[2] = a != last_differs;
}

int main(int argc, char** argv) {
  init(argc, argv);
  const int a[] = {1000, -77, 12345, 6}, b[] = {3, 5, 7, 11};
  const Buffer<int> d_results(Memory::device, 4 * kOperations);
  const Buffer<float> d_real(Memory::device, 3);
  const Buffer<unsigned char> d_comparisons(Memory::device, 3);
  compute<<<1, 1>>>(
      reinterpret_cast<int4*>(d_results.data()), reinterpret_cast<float3*>(d_real.data()),
      reinterpret_cast<bool*>(d_comparisons.data()), make_int4(a[0], a[1], a[2], a[3]),
      make_int4(b[0], b[1], b[2], b[3]), make_float3(2, -3, 0.5F));
  HIPCHECK(hipGetLastError());
  HIPASSERT_ARRAY(d_real, (std::vector<float>{1.5F, 4, -0.375F}));
  HIPASSERT_ARRAY(d_comparisons, (std::vector<unsigned char>{1, 0, 1}));

  const std::vector<int> results = d_results.read();
  for (int element = 0; element < 4; ++element) {
    int expected[kOperations];
    operate(expected, a[element], b[element]);
    for (int operation = 0; operation < kOperations; ++operation) {
      describe("operation %d, element %d", operation, element);
      HIPASSERT_EQ(results[4 * operation + element], expected[operation]);
    }
  }
  passed();
}
