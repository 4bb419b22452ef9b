// SPDX-License-Identifier: MIT
// A kernel runs in the order of the stream that it is launched on, whichever way it is launched.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "launch_checks.h"
#include "test_common.h"

using namespace hiplit;

__global__ void increment(int* counter) { ++*counter; }

int main(int argc, char** argv) {
  init(argc, argv);
  const void* kernel = reinterpret_cast<const void*>(increment);

  describe("<<<>>>");
  check_stream_order([](hipStream_t stream, int* d_counter) {
    increment<<<1, 1, 0, stream>>>(d_counter);
    HIPCHECK(hipGetLastError());
  });

  describe("hipLaunchKernelGGL");
  check_stream_order([](hipStream_t stream, int* d_counter) {
    hipLaunchKernelGGL(increment, dim3(1), dim3(1), 0, stream, d_counter);
    HIPCHECK(hipGetLastError());
  });

  describe("hipLaunchKernel");
  check_stream_order([&](hipStream_t stream, int* d_counter) {
    void* arguments[] = {&d_counter};
    HIPCHECK(hipLaunchKernel(kernel, dim3(1), dim3(1), arguments, 0, stream));
  });

  if (device_attribute(hipDeviceAttributeCooperativeLaunch) != 0) {
    describe("hipLaunchCooperativeKernel");
    check_stream_order([&](hipStream_t stream, int* d_counter) {
      void* arguments[] = {&d_counter};
      HIPCHECK(hipLaunchCooperativeKernel(kernel, dim3(1), dim3(1), arguments, 0, stream));
    });
  }
  passed();
}
