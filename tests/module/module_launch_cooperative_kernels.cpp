// SPDX-License-Identifier: MIT
// Kernels whose blocks wait for each other.

#include <hip/hip_runtime.h>
// In HIP 5.2, this header needs the one above.
#include <hip/hip_cooperative_groups.h>

// Reverses one element for each thread, in place, across the whole grid.
extern "C" __global__ void reverse_grid(int* data, bool enabled) {
  extern __shared__ int staged[];
  if (!enabled) return;
  const unsigned threads = blockDim.x * blockDim.y * blockDim.z;
  const unsigned thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  const unsigned i =
      ((blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x) * threads + thread;
  cooperative_groups::grid_group grid = cooperative_groups::this_grid();
  staged[thread] = data[grid.size() - 1 - i];
  grid.sync();
  // Adding the sides makes a launch with two of them swapped go wrong.
  data[i] = staged[thread] + gridDim.x + 10 * gridDim.y + 100 * blockDim.x + 1000 * blockDim.y;
}

extern "C" __global__ void increment(int* counter) { ++*counter; }
