// SPDX-License-Identifier: MIT
// Kernels with a bug each. `PROGRAM KERNEL` launches one, prints the error, and shows that the
// device works after a reset. A comment marks each line that a report must name.
#include <hip/hip_cooperative_groups.h>

#include "runtime_cases.h"

__global__ void two_barriers(int* out) {
  if (threadIdx.x < 3) {
    __syncthreads();  // two_barriers
    *out = 1;
  } else {
    __syncthreads();  // two_barriers
  }
}

__global__ void warp_against_block(int*) {
  if (threadIdx.x < 3) __syncwarp(0xffULL);  // warp_against_block
  __syncthreads();
}

__global__ void mask_without_caller(int*) { __syncwarp(1ULL); }  // mask_without_caller

__global__ void spin_against_barrier(int*) {
  __shared__ volatile int ready;
  ready = 0;
  __syncthreads();
  if (threadIdx.x == 0) {
    while (!ready) {  // spin_against_barrier
    }
  }
  __syncthreads();
  ready = 1;
}

__global__ void ordinary_grid(int*) { cooperative_groups::this_grid().sync(); }  // ordinary_grid

__global__ void cooperative_exit(int*) {
  if (blockIdx.x != 1) cooperative_groups::this_grid().sync();  // cooperative_exit
}

__global__ void failed_assert(int*) {
  __syncthreads();
  assert(threadIdx.x != 5);  // failed_assert
}

__global__ void wild_pointer(int* out) { out[1L << 42] = 1; }

__global__ void global_overrun(int* out) { out[threadIdx.x] = 1; }  // global_overrun

__global__ void shared_overrun(int* out) {
  __shared__ int values[7];
  __syncthreads();
  *out = values[threadIdx.x];  // shared_overrun
}

__global__ void dynamic_overrun(int*) {
  extern __shared__ int values[];
  values[threadIdx.x] = 1;  // dynamic_overrun
}

__global__ void local_overrun(int* out) {
  int values[7] = {};
  __syncthreads();
  *out = values[threadIdx.x];  // local_overrun
}

__global__ void count_threads(int* out) { *out = __syncthreads_count(1); }

void launch_and_recover(void (*kernel)(int*)) {
  int* out = device_ints(7);
  void* arguments[] = {&out};
  if (kernel == cooperative_exit) {
    HIPCHECK(hipLaunchCooperativeKernel(kernel, 2, 8, arguments));
  } else {
    kernel<<<2, 8, 7 * sizeof(int)>>>(out);
  }
  puts(hipGetErrorName(hipDeviceSynchronize()));
  HIPCHECK(hipDeviceReset());
  int* count = pinned_zero();
  count_threads<<<1, 8>>>(count);
  HIPCHECK(hipDeviceSynchronize());
  HIPASSERT(*count == 8);
}

#define KERNEL_CASE(kernel) \
  const RuntimeCase kernel##_case(#kernel, [] { launch_and_recover(kernel); })

KERNEL_CASE(two_barriers);
KERNEL_CASE(warp_against_block);
KERNEL_CASE(mask_without_caller);
KERNEL_CASE(spin_against_barrier);
KERNEL_CASE(ordinary_grid);
KERNEL_CASE(cooperative_exit);
KERNEL_CASE(failed_assert);
KERNEL_CASE(wild_pointer);
KERNEL_CASE(global_overrun);
KERNEL_CASE(shared_overrun);
KERNEL_CASE(dynamic_overrun);
KERNEL_CASE(local_overrun);

CASE(host_pointer) {
  int on_host = 0;
  for (int launch = 0; launch < 2; ++launch) count_threads<<<1, 8>>>(&on_host);
  HIPCHECK(hipDeviceSynchronize());
}

int main(int, char** argv) { return RuntimeCase::run(argv[1]); }
