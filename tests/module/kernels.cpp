// SPDX-License-Identifier: MIT
// The code object that the module tests load. Build it with `hipcc --genco`.

#include <hip/hip_runtime.h>

// Without C linkage, the host would have to ask for mangled names.
extern "C" {

__device__ int table[5] = {10, 20, 30, 40, 50};
__constant__ int factor = 2;

__global__ void increment(int* counter) { ++*counter; }

__global__ void decrement(int* counter) { --*counter; }

__global__ void scale_table() { table[threadIdx.x] *= factor; }

// Reverses each block's elements through dynamic shared memory, and adds to them. The parameters
// need padding between them.
__global__ void reverse_and_add(char small, long long* data, short medium, long long large) {
  extern __shared__ long long staged[];
  const unsigned count = blockDim.x * blockDim.y * blockDim.z;
  const unsigned thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  data += ((blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x) * count;
  staged[thread] = data[thread];
  __syncthreads();
  data[thread] = staged[count - 1 - thread] + small + 2 * medium + large;
}

// Writes the sides of the grid and the block as six decimal digits.
__global__ void report_shape(unsigned* shape) {
  atomicExch(shape, gridDim.x * 100000 + gridDim.y * 10000 + gridDim.z * 1000 + blockDim.x * 100 +
                        blockDim.y * 10 + blockDim.z);
}

__global__ void __launch_bounds__(128) bounded_with_shared(int* data) {
  __shared__ int tile[512];
  tile[threadIdx.x] = data[threadIdx.x];
  __syncthreads();
  data[threadIdx.x] = tile[blockIdx.x];
}
}
