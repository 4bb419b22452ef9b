// SPDX-License-Identifier: MIT
// Code that differs between the host and the device, by way of __HIP_DEVICE_COMPILE__.
#include "runtime_cases.h"

#ifdef __HIP_DEVICE_COMPILE__
#define ANYWHERE __host__ __device__
#define SIDE 'd'
#else
#define ANYWHERE
#define SIDE 'h'
#endif

ANYWHERE int side() { return SIDE; }

template <class T>
struct Witness {
  __host__ __device__ Witness() : made_on{0} { made_on = SIDE; }
  __host__ __device__ static constexpr auto asked_on() noexcept -> T { return SIDE; }
  T made_on;
};

template <class Function>
__global__ void call(Function function) {
  function();
}

CASE(each_side_takes_its_own_branch) {
  int* sides = pinned_zero();
  call<<<1, 1>>>([=] __device__ {
    assert(side() == 'd' && Witness<int>().made_on == 'd' && Witness<int>::asked_on() == 'd');
    *sides = SIDE;
  });
  finish();
  HIPASSERT(*sides == 'd');
  HIPASSERT(side() == 'h' && Witness<int>().made_on == 'h' && Witness<int>::asked_on() == 'h');
}

__global__ void count_lanes([[maybe_unused]] int* count) {
#if __HIP_DEVICE_COMPILE__
  __shared__ int lanes;
  lanes = __popcll(__ballot(1));
  __syncthreads();
  *count = lanes;
  static_assert(__LINE__ == __builtin_LINE());
#endif
  static_assert(__LINE__ == __builtin_LINE());
}

CASE(a_kernel_keeps_what_only_the_device_compiles) {
  static_assert(__LINE__ == __builtin_LINE());
  int* count = pinned_zero();
  count_lanes<<<1, 20>>>(count);
  finish();
  HIPASSERT(*count == 20);
}

__host__ __device__ unsigned reversed(unsigned bits) {
#ifdef __HIP_DEVICE_COMPILE__
  asm("v_bfrev_b32 %0, %0" : "+v"(bits));
  return bits;
#else
  return __brev(bits);
#endif
}

CASE(gpu_instructions_give_way_to_the_hosts_branch) {
  call<<<1, 1>>>([] __device__() { assert(reversed(1) == 0x80000000); });
  finish();
}

int main(int, char** argv) { return RuntimeCase::run(argv[1]); }
