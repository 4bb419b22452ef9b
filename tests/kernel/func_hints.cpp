// SPDX-License-Identifier: MIT
// Cache, bank and shared memory hints are accepted for a kernel and never change its result, or
// take away shared memory that it needs.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "hip_versions.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kThreads = 64, kCount = 4096, kSharedBytes = kCount * sizeof(double);

__global__ void reverse(double* data) {
  extern __shared__ double staged[];
  for (unsigned i = threadIdx.x; i < kCount; i += kThreads) staged[i] = data[i];
  __syncthreads();
  for (unsigned i = threadIdx.x; i < kCount; i += kThreads) data[i] = staged[kCount - 1 - i];
}

static void check_reverse() {
  const std::vector<double> input = pattern<double>(kCount);
  const Buffer<double> d_data(Memory::device, input);
  reverse<<<1, kThreads, kSharedBytes>>>(d_data.data());
  HIPCHECK(hipGetLastError());
  HIPASSERT_ARRAY(d_data, std::vector<double>(input.rbegin(), input.rend()));
}

int main(int argc, char** argv) {
  init(argc, argv);
  const void* kernel = reinterpret_cast<const void*>(reverse);

  for (const hipFuncCache_t cache : {hipFuncCachePreferShared, hipFuncCachePreferL1,
                                     hipFuncCachePreferEqual, hipFuncCachePreferNone}) {
    describe("cache configuration %d", static_cast<int>(cache));
    HIPCHECK(hipFuncSetCacheConfig(kernel, cache));
    check_reverse();
  }
  for (const hipSharedMemConfig banks :
       {hipSharedMemBankSizeFourByte, hipSharedMemBankSizeEightByte, hipSharedMemBankSizeDefault}) {
    describe("bank configuration %d", static_cast<int>(banks));
    HIPCHECK(hipFuncSetSharedMemConfig(kernel, banks));
    check_reverse();
  }
  describe("just enough dynamic shared memory");
  HIPCHECK(hipFuncSetAttribute(kernel, hipFuncAttributeMaxDynamicSharedMemorySize, kSharedBytes));
  check_reverse();

  if (!kFunctionHintsMayBeIgnored) {
    describe("no kernel");
    HIPCHECK_FAILS(hipFuncSetCacheConfig(nullptr, hipFuncCachePreferL1));
    HIPCHECK_FAILS(hipFuncSetSharedMemConfig(nullptr, hipSharedMemBankSizeFourByte));
  }
  passed();
}
