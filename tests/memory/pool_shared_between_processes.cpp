// SPDX-License-Identifier: MIT
// A process that imports a pool and a pointer from it reads and writes the exporter's allocation.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipMemPoolExportToShareableHandle && hipMemPoolExportPointer -- the calls under test
 * HIT_END
 */

#include "child_process.h"
#include "kernel_access.h"
#include "pools.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kBytes = 64 * KiB;
constexpr hipMemAllocationHandleType kHandleType = hipMemHandleTypePosixFileDescriptor;

void import_and_invert(const ChildProcess& channel, int device) {
  describe("the importing process");
  int descriptor = -1;
  auto shared = channel.receive<hipMemPoolPtrExportData>(&descriptor);
  select_device(device);

  hipMemPool_t pool = nullptr;
  HIPCHECK(hipMemPoolImportFromShareableHandle(&pool, reinterpret_cast<void*>(intptr_t{descriptor}),
                                               kHandleType, 0));
  const hipMemAccessDesc access = {pool_properties(device).location,
                                   hipMemAccessFlagsProtReadWrite};
  HIPCHECK(hipMemPoolSetAccess(pool, &access, 1));
  void* d_memory = nullptr;
  HIPCHECK(hipMemPoolImportPointer(&d_memory, pool, &shared));

  HIPASSERT_ARRAY(download(static_cast<unsigned char*>(d_memory), kBytes), pattern(kBytes));
  invert_on_device(d_memory, kBytes);
  HIPCHECK(hipDeviceSynchronize());
  // The importer must free first.
  HIPCHECK(hipFree(d_memory));
  HIPCHECK(hipMemPoolDestroy(pool));
}

int main(int argc, char** argv) {
  const Options options = parse_options(argc, argv);
  const ChildProcess child(
      [&](const ChildProcess& channel) { import_and_invert(channel, options.device); });
  select_device(options.device);
  require_pools();

  hipMemPoolProps properties = pool_properties(options.device);
  properties.handleTypes = kHandleType;
  hipMemPool_t pool = nullptr;
  const hipError_t status = hipMemPoolCreate(&pool, &properties);
  if (status == hipErrorNotSupported) skipped("the device cannot share pools");
  HIPCHECK(status);

  // The second block is the one shared, so that its place in the pool matters.
  void *d_private = nullptr, *d_memory = nullptr;
  HIPCHECK(hipMallocFromPoolAsync(&d_private, kBytes, pool, nullptr));
  HIPCHECK(hipMallocFromPoolAsync(&d_memory, kBytes, pool, nullptr));
  const Bytes data = pattern(kBytes);
  HIPCHECK(hipMemcpy(d_memory, data.data(), kBytes, hipMemcpyHostToDevice));
  HIPCHECK(hipDeviceSynchronize());

  int descriptor = -1;
  hipMemPoolPtrExportData shared = {};
  HIPCHECK(hipMemPoolExportToShareableHandle(&descriptor, pool, kHandleType, 0));
  HIPCHECK(hipMemPoolExportPointer(&shared, d_memory));
  child.send(shared, descriptor);
  child.join();
  HIPASSERT_ARRAY(download(static_cast<unsigned char*>(d_memory), kBytes), inverted(data));

  HIPCHECK(hipFree(d_memory));
  HIPCHECK(hipFree(d_private));
  HIPCHECK(hipMemPoolDestroy(pool));
  passed();
}
