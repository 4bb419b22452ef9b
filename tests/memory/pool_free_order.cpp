// SPDX-License-Identifier: MIT
// hipFreeAsync returns at once, and another stream cannot reuse the memory before the work queued
// ahead of the free is done.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "pools.h"
#include "routes.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kBytes = MiB;

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  require_pools();
  hipMemPool_t pool = create_pool(options.device, UINT64_MAX);
  hipStream_t stream = nullptr, rival = nullptr;
  HIPCHECK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  HIPCHECK(hipStreamCreateWithFlags(&rival, hipStreamNonBlocking));
  const Bytes data = pattern(kBytes);
  const Buffer<> result(Memory::pinned, kBytes);

  void* d_block = nullptr;
  HIPCHECK(hipMallocFromPoolAsync(&d_block, kBytes, pool, stream));
  // A first fill may load a kernel, and that waits for held streams.
  HIPCHECK(hipMemsetAsync(d_block, 0, kBytes, stream));
  HIPCHECK(hipMemcpyAsync(d_block, data.data(), kBytes, hipMemcpyHostToDevice, stream));
  HIPCHECK(hipStreamSynchronize(stream));

  StreamHold hold(stream);
  HIPCHECK(hipMemcpyAsync(result.data(), d_block, kBytes, hipMemcpyDeviceToHost, stream));
  HIPCHECK(hipFreeAsync(d_block, stream));

  // The pool may give the rival other memory, or make it wait.
  hold.release_soon();
  void* d_rival_block = nullptr;
  HIPCHECK(hipMallocFromPoolAsync(&d_rival_block, kBytes, pool, rival));
  HIPCHECK(hipMemsetAsync(d_rival_block, 0, kBytes, rival));
  HIPCHECK(hipFreeAsync(d_rival_block, rival));
  HIPCHECK(hipDeviceSynchronize());
  HIPASSERT_ARRAY(result, data);

  HIPCHECK(hipMemPoolDestroy(pool));
  HIPCHECK(hipStreamDestroy(rival));
  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
