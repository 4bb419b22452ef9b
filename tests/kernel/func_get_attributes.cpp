// SPDX-License-Identifier: MIT
// hipFuncGetAttributes describes the kernel that it is asked about: its static shared memory, and a
// largest block that really runs.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

template <unsigned Words>
__global__ void count_through_shared(unsigned* count) {
  __shared__ unsigned ones[Words];
  for (unsigned i = threadIdx.x; i < Words; i += blockDim.x) ones[i] = i % 2 + 1;
  __syncthreads();
  atomicAdd(count, ones[2 * threadIdx.x % Words]);
}

__global__ void count_directly(unsigned* count) { atomicAdd(count, 1U); }

static void check_attributes(void (*kernel)(unsigned*), size_t shared_bytes) {
  describe("the kernel with %zu bytes of shared memory", shared_bytes);
  const void* address = reinterpret_cast<const void*>(kernel);
  hipFuncAttributes attributes = poisoned<hipFuncAttributes>(1)[0];
  HIPCHECK(hipFuncGetAttributes(&attributes, address));

  HIPASSERT_EQ(attributes.sharedSizeBytes, shared_bytes);
  HIPASSERT_GE(attributes.numRegs, 0);
  HIPASSERT_LT(attributes.localSizeBytes, MiB);
  HIPASSERT_GE(attributes.maxDynamicSharedSizeBytes, 0);
  HIPASSERT_EQ(attributes.maxThreadsPerBlock,
               device_attribute(hipDeviceAttributeMaxThreadsPerBlock));

  const Buffer<unsigned> d_count(Memory::device, std::vector<unsigned>{0});
  unsigned* count = d_count.data();
  void* arguments[] = {&count};
  HIPCHECK(hipLaunchKernel(address, dim3(1), dim3(attributes.maxThreadsPerBlock), arguments, 0,
                           nullptr));
  HIPASSERT_EQ(d_count.read()[0], attributes.maxThreadsPerBlock);
}

int main(int argc, char** argv) {
  init(argc, argv);

  check_attributes(count_directly, 0);
  check_attributes(count_through_shared<256>, 256 * sizeof(unsigned));
  check_attributes(count_through_shared<4096>, 4096 * sizeof(unsigned));

  describe("no kernel");
  hipFuncAttributes attributes = {};
  HIPCHECK_ERROR(hipFuncGetAttributes(&attributes, nullptr), hipErrorInvalidDeviceFunction,
                 hipErrorInvalidValue);
  passed();
}
