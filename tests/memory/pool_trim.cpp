// SPDX-License-Identifier: MIT
// A pool with a high release threshold keeps freed memory until hipMemPoolTrimTo, which leaves as
// much as it is asked to and spares live blocks.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "pools.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kBlock = 32 * MiB;  // the step by which CUDA's pools grow

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  require_pools();
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));
  hipMemPool_t pool = create_pool(options.device, UINT64_MAX);
  const auto reserved = [pool] { return pool_bytes(pool, hipMemPoolAttrReservedMemCurrent); };

  void* d_blocks[3] = {};
  for (void*& d_block : d_blocks) HIPCHECK(hipMallocFromPoolAsync(&d_block, kBlock, pool, stream));
  const std::vector<int> data = pattern<int>(KiB);
  HIPCHECK(hipMemcpyAsync(d_blocks[0], data.data(), data.size() * sizeof(int),
                          hipMemcpyHostToDevice, stream));
  HIPCHECK(hipFreeAsync(d_blocks[1], stream));
  HIPCHECK(hipFreeAsync(d_blocks[2], stream));
  HIPCHECK(hipStreamSynchronize(stream));
  const uint64_t before = reserved();
  HIPASSERT_GE(before, 3 * kBlock);

  HIPCHECK(hipMemPoolTrimTo(pool, before + kBlock));
  HIPASSERT_EQ(reserved(), before);

  HIPCHECK(hipMemPoolTrimTo(pool, 2 * kBlock));
  HIPASSERT_GE(reserved(), 2 * kBlock);

  HIPCHECK(hipMemPoolTrimTo(pool, 0));
  HIPASSERT_GE(reserved(), kBlock);
  HIPASSERT_LT(reserved(), before);
  HIPASSERT_ARRAY(download(static_cast<int*>(d_blocks[0]), data.size()), data);

  HIPCHECK(hipFreeAsync(d_blocks[0], stream));
  HIPCHECK(hipStreamSynchronize(stream));
  HIPCHECK(hipMemPoolTrimTo(pool, 0));
  HIPASSERT_EQ(reserved(), 0);

  HIPCHECK(hipMemPoolDestroy(pool));
  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
