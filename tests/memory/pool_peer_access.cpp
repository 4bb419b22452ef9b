// SPDX-License-Identifier: MIT
// hipMemPoolSetAccess opens a pool's memory to another device's kernels and closes it again, as
// hipMemPoolGetAccess reports.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "kernel_access.h"
#include "pools.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kBytes = 64 * KiB;

hipMemAccessFlags access_to(hipMemPool_t pool, hipMemLocation location) {
  hipMemAccessFlags flags = hipMemAccessFlagsProtRead;  // never the answer here
  HIPCHECK(hipMemPoolGetAccess(&flags, pool, &location));
  return flags;
}

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  require_pools();
  int devices = 0, reachable = 0;
  HIPCHECK(hipGetDeviceCount(&devices));
  if (devices < 2) skipped("needs two devices");
  const int peer = (options.device + 1) % devices;
  HIPCHECK(hipDeviceCanAccessPeer(&reachable, peer, options.device));
  if (reachable == 0) skipped("device %d cannot reach device %d", peer, options.device);

  hipMemPool_t pool = create_pool(options.device);
  hipMemAccessDesc access = {};
  access.location = pool_properties(peer).location;
  HIPASSERT_EQ(access_to(pool, access.location), hipMemAccessFlagsProtNone);

  access.flags = hipMemAccessFlagsProtReadWrite;
  HIPCHECK(hipMemPoolSetAccess(pool, &access, 1));
  HIPASSERT_EQ(access_to(pool, access.location), hipMemAccessFlagsProtReadWrite);

  void* d_memory = nullptr;
  HIPCHECK(hipMallocFromPoolAsync(&d_memory, kBytes, pool, nullptr));
  HIPCHECK(hipDeviceSynchronize());
  HIPCHECK(hipSetDevice(peer));
  check_device_memory(d_memory, kBytes);
  HIPCHECK(hipSetDevice(options.device));
  HIPCHECK(hipFreeAsync(d_memory, nullptr));
  HIPCHECK(hipDeviceSynchronize());

  access.flags = hipMemAccessFlagsProtNone;
  HIPCHECK(hipMemPoolSetAccess(pool, &access, 1));
  HIPASSERT_EQ(access_to(pool, access.location), hipMemAccessFlagsProtNone);

  HIPCHECK(hipMemPoolDestroy(pool));
  passed();
}
