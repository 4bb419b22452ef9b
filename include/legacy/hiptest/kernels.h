// SPDX-License-Identifier: MIT
// The legacy kernels. Each covers any number of elements with any one-dimensional grid.
#pragma once

namespace hiplit {
namespace detail {

__device__ inline int64_t thread_number() {
  return static_cast<int64_t>(blockIdx.x) * blockDim.x + threadIdx.x;
}

__device__ inline int64_t thread_count() { return static_cast<int64_t>(gridDim.x) * blockDim.x; }

}  // namespace detail
}  // namespace hiplit

namespace HipTest {

template <typename T>
__global__ void vectorADD(const T* A_d, const T* B_d, T* C_d, size_t elements) {
  using namespace hiplit::detail;
  for (size_t i = thread_number(); i < elements; i += thread_count()) C_d[i] = A_d[i] + B_d[i];
}

template <typename T>
__global__ void vectorADDReverse(const T* A_d, const T* B_d, T* C_d, size_t elements) {
  using namespace hiplit::detail;
  const int64_t last = static_cast<int64_t>(elements) - 1;
  for (int64_t i = last - thread_number(); i >= 0; i -= thread_count()) C_d[i] = A_d[i] + B_d[i];
}

// The work is done `count` times over, to take a while.
template <typename T>
__global__ void addCount(const T* A_d, T* C_d, size_t elements, int count) {
  using namespace hiplit::detail;
  for (int round = 0; round < count; ++round) {
    for (size_t i = thread_number(); i < elements; i += thread_count()) {
      C_d[i] = A_d[i] + static_cast<T>(count);
    }
  }
}

template <typename T>
__global__ void addCountReverse(const T* A_d, T* C_d, int64_t elements, int count) {
  using namespace hiplit::detail;
  for (int round = 0; round < count; ++round) {
    for (int64_t i = elements - 1 - thread_number(); i >= 0; i -= thread_count()) {
      C_d[i] = A_d[i] + static_cast<T>(count);
    }
  }
}

template <typename T>
__global__ void memsetReverse(T* C_d, T value, int64_t elements) {
  using namespace hiplit::detail;
  for (int64_t i = elements - 1 - thread_number(); i >= 0; i -= thread_count()) C_d[i] = value;
}

}  // namespace HipTest
