// SPDX-License-Identifier: MIT
// The cost of exporting and importing a memory pool, and an allocation from it.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * REQUIRES: hipMemPoolImportPointer && (nvidia || hip>=6.2) -- needs pool sharing, which ROCm has from 6.2
 * HIT_END
 */

#include <unistd.h>

#include "benchmark.h"
#include "handle_checks.h"

using namespace hiplit;

// HIP promises an import only in another process.
static void require_import(hipError_t status) {
  if (status != hipSuccess)
    skipped("a process cannot import its own pool: %s", hipGetErrorName(status));
}

int main(int argc, char** argv) {
  Benchmark benchmark("memory_pool_sharing", argc, argv);
  if (device_attribute(hipDeviceAttributeMemoryPoolsSupported) == 0)
    skipped("the device has no memory pools");
  const hipStream_t stream = benchmark.stream();
  const size_t bytes = benchmark.size(MiB);
  constexpr hipMemAllocationHandleType kAsFile = hipMemHandleTypePosixFileDescriptor;
  const hipMemPoolProps properties = pool_properties(kAsFile);

  const Timer export_pool = benchmark.timer({{"hipMemPoolExportToShareableHandle"}, Timing::host});
  const Timer import_pool =
      benchmark.timer({{"hipMemPoolImportFromShareableHandle"}, Timing::host});
  const Timer export_pointer = benchmark.timer({{"hipMemPoolExportPointer"}, Timing::host});
  const Timer import_pointer = benchmark.timer({{"hipMemPoolImportPointer"}, Timing::host});
  for (unsigned seed = 0; benchmark.sampling(); ++seed) {
    hipMemPool_t pool = nullptr, imported_pool = nullptr;
    if (hipMemPoolCreate(&pool, &properties) != hipSuccess)
      skipped("the device cannot share a pool as a file");
    void *d_memory = nullptr, *d_imported = nullptr;
    const std::vector<unsigned char> values = pattern(bytes, seed);
    HIPCHECK(hipMallocFromPoolAsync(&d_memory, bytes, pool, stream));
    HIPCHECK(hipMemcpyAsync(d_memory, values.data(), bytes, hipMemcpyHostToDevice, stream));

    // The handle is written through a pointer, but passed back in as the pointer's own value.
    intptr_t file = 0;
    hipMemPoolPtrExportData shared = {};
    hipError_t status = hipErrorUnknown;
    export_pool.time(1,
                     [&] { HIPCHECK(hipMemPoolExportToShareableHandle(&file, pool, kAsFile, 0)); });
    import_pool.time(1, [&] {
      status = hipMemPoolImportFromShareableHandle(&imported_pool, reinterpret_cast<void*>(file),
                                                   kAsFile, 0);
    });
    require_import(status);
    export_pointer.time(1, [&] { HIPCHECK(hipMemPoolExportPointer(&shared, d_memory)); });
    import_pointer.time(
        1, [&] { status = hipMemPoolImportPointer(&d_imported, imported_pool, &shared); });
    require_import(status);
    HIPASSERT_ARRAY(download(static_cast<unsigned char*>(d_imported), bytes), values);

    // The importer lets go first.
    HIPCHECK(hipFree(d_imported));
    HIPCHECK(hipMemPoolDestroy(imported_pool));
    HIPCHECK(hipFreeAsync(d_memory, stream));
    HIPCHECK(hipStreamSynchronize(stream));
    HIPCHECK(hipMemPoolDestroy(pool));
    close(static_cast<int>(file));
  }
  benchmark.finish();
}
