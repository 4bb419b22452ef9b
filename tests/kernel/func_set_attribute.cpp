// SPDX-License-Identifier: MIT
// hipFuncSetAttribute sets, for one kernel alone, a limit on dynamic shared memory that launches
// obey, and a preferred share of the cache.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * REQUIRES: !amd -- AMD documents these attributes as hints that it may ignore
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "hip_versions.h"
#include "test_common.h"

using namespace hiplit;

template <int Mark>
__global__ void mark(int* out) {
  extern __shared__ int staged[];
  staged[threadIdx.x] = Mark;
  *out = staged[0];
}

static hipFuncAttributes attributes_of(const void* kernel) {
  hipFuncAttributes attributes = {};
  HIPCHECK(hipFuncGetAttributes(&attributes, kernel));
  return attributes;
}

int main(int argc, char** argv) {
  init(argc, argv);
  if (kFunctionHintsMayBeIgnored) skipped("AMD may ignore these attributes");

  const void* changed = reinterpret_cast<const void*>(mark<1>);
  const void* untouched = reinterpret_cast<const void*>(mark<2>);
  const hipFuncAttributes before = attributes_of(untouched);

  for (const int limit : {1024, 40000}) {
    describe("a limit of %d bytes", limit);
    HIPCHECK(hipFuncSetAttribute(changed, hipFuncAttributeMaxDynamicSharedMemorySize, limit));
    HIPASSERT_EQ(attributes_of(changed).maxDynamicSharedSizeBytes, limit);
    HIPASSERT_EQ(attributes_of(untouched).maxDynamicSharedSizeBytes,
                 before.maxDynamicSharedSizeBytes);

    const Buffer<int> d_mark(Memory::device, std::vector<int>{0});
    mark<1><<<1, 1, limit + 1>>>(d_mark.data());
    HIPCHECK_FAILS(hipGetLastError());
    HIPASSERT_EQ(d_mark.read()[0], 0);
    mark<1><<<1, 1, limit>>>(d_mark.data());
    HIPCHECK(hipGetLastError());
    HIPASSERT_EQ(d_mark.read()[0], 1);
  }

  for (const int percent : {25, 100}) {
    describe("a share of %d%%", percent);
    HIPCHECK(hipFuncSetAttribute(changed, hipFuncAttributePreferredSharedMemoryCarveout, percent));
    HIPASSERT_EQ(attributes_of(changed).preferredShmemCarveout, percent);
    HIPASSERT_EQ(attributes_of(untouched).preferredShmemCarveout, before.preferredShmemCarveout);
  }

  describe("values out of range");
  HIPCHECK_ERROR(hipFuncSetAttribute(changed, hipFuncAttributeMaxDynamicSharedMemorySize, 1 << 30),
                 hipErrorInvalidValue);
  HIPCHECK_ERROR(hipFuncSetAttribute(changed, hipFuncAttributePreferredSharedMemoryCarveout, 101),
                 hipErrorInvalidValue);
  passed();
}
