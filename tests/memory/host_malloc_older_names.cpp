// SPDX-License-Identifier: MIT
// hipMallocHost, hipMemAllocHost, hipHostAlloc and hipFreeHost, which ported CUDA code still calls,
// allocate and free pinned memory.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipMallocHost && hipMemAllocHost && hipHostAlloc && hipFreeHost -- the calls under test
 * HIT_END
 */

#include "accounting.h"
#include "kernel_access.h"
#include "test_common.h"

using namespace hiplit;

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

constexpr size_t kBytes = 64 * KiB + 1;

void use_and_free(void* host) {
  void* d_address = nullptr;
  HIPCHECK(hipHostGetDevicePointer(&d_address, host, 0));
  check_shared_with_host(host, d_address, kBytes);

  HIPASSERT(is_known_to_hip(static_cast<char*>(host) + kBytes - 1));
  HIPCHECK(hipFreeHost(host));
  HIPASSERT(!is_known_to_hip(host));
}

int main(int argc, char** argv) {
  init(argc, argv);
  describe("hipMallocHost");
  void* host = nullptr;
  HIPCHECK(hipMallocHost(&host, kBytes));
  use_and_free(host);

  describe("hipMemAllocHost");
  host = nullptr;
  HIPCHECK(hipMemAllocHost(&host, kBytes));
  use_and_free(host);

  describe("hipHostAlloc");
  constexpr unsigned kFlags = hipHostMallocPortable | hipHostMallocMapped;
  host = nullptr;
  HIPCHECK(hipHostAlloc(&host, kBytes, kFlags));
  unsigned reported = 0;
  HIPCHECK(hipHostGetFlags(&reported, host));
  HIPASSERT_EQ(reported, kFlags);
  use_and_free(host);
  passed();
}
