// SPDX-License-Identifier: MIT
// A launch picks the right kernel among templates and overloads, with template arguments deduced or
// given.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

namespace samples {

template <typename T, int Factor = 2>
__global__ void scale(T* values) {
  values[threadIdx.x] *= Factor;
}

template <typename Operation>
__global__ void apply(int* values, Operation operation) {
  values[threadIdx.x] = operation(values[threadIdx.x]);
}

}  // namespace samples

struct Add {
  int amount;
  __device__ int operator()(int value) const { return value + amount; }
};

__global__ void adjust(int* values) { values[threadIdx.x] -= 1; }
__global__ void adjust(double* values) { values[threadIdx.x] += 0.25; }

int main(int argc, char** argv) {
  init(argc, argv);

  constexpr unsigned kCount = 70;
  const Buffer<int> d_ints(Memory::device, generate(kCount, [](int i) { return i; }));
  const Buffer<double> d_doubles(Memory::device, generate(kCount, [](int i) { return i + 0.5; }));

  samples::scale<<<1, kCount>>>(d_ints.data());
  HIPCHECK(hipGetLastError());
  samples::apply<<<1, kCount>>>(d_ints.data(), Add{7});
  HIPCHECK(hipGetLastError());
  samples::scale<int, 3><<<1, kCount>>>(d_ints.data());
  HIPCHECK(hipGetLastError());
  adjust<<<1, kCount>>>(d_ints.data());
  HIPCHECK(hipGetLastError());
  HIPASSERT_ARRAY(d_ints, generate(kCount, [](int i) { return (i * 2 + 7) * 3 - 1; }));

  // HIP_KERNEL_NAME hides the comma from the launch macro.
  hipLaunchKernelGGL(HIP_KERNEL_NAME(samples::scale<double, 5>), dim3(1), dim3(kCount), 0, nullptr,
                     d_doubles.data());
  HIPCHECK(hipGetLastError());
  adjust<<<1, kCount>>>(d_doubles.data());
  HIPCHECK(hipGetLastError());
  HIPASSERT_ARRAY(d_doubles, generate(kCount, [](int i) { return (i + 0.5) * 5 + 0.25; }));
  passed();
}
